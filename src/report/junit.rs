//! JUnit XML, as GitLab, Jenkins and the GitHub test reporters read it.

use std::io::{self, Write};

use super::class::{account, gist};
use super::view::{ClassView, StudentView};
use super::wording::{full_account, headline};
use crate::results::{CheckResults, Outcome, Results, Run, Status, Total, visible, visible_lines};

/// GitLab takes 30 MB a file, so past this much detail a failure keeps only its one-line message.
const MAX_DETAIL_BYTES: usize = 16 << 20;

struct TestSuite {
    name: String,
    /// A student's marks and diagnosis.
    total: Option<(Total, Outcome)>,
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
        Results::Grade(results) => grade_suites(&ClassView::new(results)),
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
        if let Some((Total { marks, out_of, pending, lowest, highest }, diagnosis)) = suite.total {
            let figures =
                [("marks", marks), ("out_of", out_of), ("pending", pending), ("lowest", lowest), ("highest", highest)];
            let properties = figures.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
            writeln!(
                out,
                r#"    <properties>{}<property name="diagnosis" value="{diagnosis}"/></properties>"#,
                properties.concat()
            )?;
        }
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
            detail: full_account(case, folders),
        }),
    });
    let other = |name: &String, element, kind, message: String| Test {
        name: name.clone(),
        fault: Some(Fault { element, kind, detail: message.clone(), message }),
    };
    let unclaimed = results.unclaimed_orphans();
    let denied = unclaimed.iter().filter(|_| results.deny_orphans);
    let orphans =
        denied.map(|name| other(name, "failure", "orphaned", format!("{} has no case", folders.orphan_path(name))));
    let errors = results.errors.iter().map(|message| other(message, "error", "unreadable", message.clone()));
    TestSuite { name: "check".into(), total: None, tests: cases.chain(orphans).chain(errors).collect() }
}

fn grade_suites(class: &ClassView) -> Vec<TestSuite> {
    let fault = |outcome: Outcome, run: Option<&Run>| {
        (outcome != Outcome::Correct).then(|| Fault {
            element: if outcome.broadly() == Outcome::WRONG { "failure" } else { "error" },
            kind: outcome.name(),
            message: run.map_or(outcome.name(), gist).into(),
            detail: run.map_or(outcome.name().into(), account),
        })
    };
    let graded = class.students().map(|student @ StudentView { name, total, open, hidden, .. }| {
        let open = open.iter().map(|run| Test { name: run.name.clone(), fault: fault(run.outcome(), Some(run)) });
        let hidden = (1..)
            .zip(hidden)
            .map(|(number, &outcome)| Test { name: format!("hidden case {number}"), fault: fault(outcome, None) });
        TestSuite {
            name: name.to_string(),
            total: Some((*total, student.standing())),
            tests: open.chain(hidden).collect(),
        }
    });
    let unfinished = class.unfinished.iter().map(|name| {
        let message = String::from("this submission was not graded");
        let fault = Fault { element: "error", kind: "unfinished", detail: message.clone(), message };
        TestSuite { name: name.clone(), total: None, tests: vec![Test { name: "grading".into(), fault: Some(fault) }] }
    });
    graded.chain(unfinished).collect()
}

/// For text that `visible` has already cleared of the characters that XML forbids.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
