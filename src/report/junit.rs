//! JUnit XML, as GitLab, Jenkins and the GitHub test reporters read it.

use std::io::{self, Write};

use super::class::account;
use super::wording::{explanation, headline};
use crate::results::{CheckResults, GradeResults, Results, Run, Status, Verdict, visible, visible_lines};

/// GitLab takes 30 MB a file, so past this much detail a failure keeps only its one-line message.
const MAX_DETAIL_BYTES: usize = 16 << 20;

struct TestSuite {
    name: String,
    tests: Vec<Test>,
}

struct Test {
    name: String,
    fault: Option<Fault>,
}

struct Fault {
    /// `failure` for a wrong result, `error` where there is none to judge.
    element: &'static str,
    kind: &'static str,
    message: String,
    detail: String,
}

pub fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let suites = match results {
        Results::Check(results) => vec![check_suite(results)],
        Results::Grade(results) => grade_suites(results),
    };
    let counts = |tests: &mut dyn Iterator<Item = &Test>| {
        let elements: Vec<_> = tests.map(|test| test.fault.as_ref().map(|fault| fault.element)).collect();
        let with = |element| elements.iter().filter(|&&found| found == Some(element)).count();
        format!(r#"tests="{}" failures="{}" errors="{}""#, elements.len(), with("failure"), with("error"))
    };
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="mazegrade" {}>"#, counts(&mut suites.iter().flat_map(|suite| &suite.tests)))?;
    let mut detail_bytes = 0;
    for suite in &suites {
        let name = escape(&visible(&suite.name));
        // Jenkins splits a class name at dots.
        let class = name.replace('.', "․");
        writeln!(out, r#"  <testsuite name="{name}" {}>"#, counts(&mut suite.tests.iter()))?;
        for test in &suite.tests {
            write!(out, r#"    <testcase classname="{class}" name="{}""#, escape(&visible(&test.name)))?;
            let Some(Fault { element, kind, message, detail }) = &test.fault else {
                writeln!(out, "/>")?;
                continue;
            };
            let (message, detail) = (escape(&visible(message)), escape(&visible_lines(detail)));
            detail_bytes += detail.len();
            // GitLab shows the body and not the message, so the body is never empty.
            let body = if detail_bytes > MAX_DETAIL_BYTES { &message } else { &detail };
            writeln!(
                out,
                ">\n      <{element} type=\"{kind}\" message=\"{message}\">{body}</{element}>\n    </testcase>"
            )?;
        }
        writeln!(out, "  </testsuite>")?;
    }
    writeln!(out, "</testsuites>")
}

fn check_suite(results: &CheckResults) -> TestSuite {
    let folders = &results.folders;
    let cases = results.cases.iter().map(|case| Test {
        name: case.name.clone(),
        fault: (case.status != Status::Passed).then(|| Fault {
            element: if case.status == Status::Invalid { "error" } else { "failure" },
            kind: case.status.name(),
            message: headline(case, folders),
            detail: explanation(case, folders),
        }),
    });
    let other = |name: &String, element, kind, message: String| Test {
        name: name.clone(),
        fault: Some(Fault { element, kind, detail: message.clone(), message }),
    };
    let denied = results.orphans.iter().filter(|_| results.deny_orphans);
    let orphans =
        denied.map(|name| other(name, "failure", "orphaned", format!("{} has no case", folders.orphan_path(name))));
    let errors = results.errors.iter().map(|message| other(message, "error", "unreadable", message.clone()));
    TestSuite { name: "check".into(), tests: cases.chain(orphans).chain(errors).collect() }
}

fn grade_suites(results: &GradeResults) -> Vec<TestSuite> {
    // A student may be able to read a CI job's results.
    let test = |(number, run): (usize, &Run)| Test {
        name: if run.hidden { format!("hidden case {number}") } else { run.name.clone() },
        fault: (run.verdict != Verdict::Correct).then(|| Fault {
            element: if run.verdict == Verdict::Wrong { "failure" } else { "error" },
            kind: run.mistake(),
            message: if run.hidden { run.mistake() } else { run.headline() }.into(),
            detail: if run.hidden { run.mistake().into() } else { account(run) },
        }),
    };
    let graded = results
        .submissions
        .iter()
        .map(|graded| TestSuite { name: graded.name.clone(), tests: (1..).zip(&graded.cases).map(test).collect() });
    let unfinished = results.unfinished.iter().map(|name| {
        let message = String::from("this submission was not graded");
        let fault = Fault { element: "error", kind: "unfinished", detail: message.clone(), message };
        TestSuite { name: name.clone(), tests: vec![Test { name: "grading".into(), fault: Some(fault) }] }
    });
    graded.chain(unfinished).collect()
}

/// For text that `visible` has already cleared of the characters that XML forbids.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
