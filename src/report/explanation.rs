//! What staff need to answer an appeal: a student's feedback, with hidden cases, people's entries, and commands.

use anyhow::{Context, Result};

use super::account;
use super::feedback::{block, exhibit, faults, in_full, marks, where_marks_went};
use super::view::StudentView;
use crate::results::{Event, Graded, Kind, Origin, Outcome, Run, visible_lines};

pub fn of_marks(graded: &Graded, kind: Kind) -> String {
    let student = StudentView::new(graded);
    let mut parts = vec![format!("{}, for staff: this shows hidden cases", graded.name)];
    parts.extend(account::diagnosis(&student));
    parts.extend(where_marks_went(&student));
    parts.push(marks(&student));
    parts.extend(block("Why the losses can be relied on", &graded.proof));
    parts.extend(block("For a person to decide", &graded.review.join("\n")));
    parts.extend(block("What people entered", &Vec::from_iter(graded.entries.history.iter().map(entry)).join("\n")));
    parts.extend(block("How it was run", &[&graded.how[..], &graded.repairs].concat().join("\n")));
    parts.extend(block("How its output was read", &graded.learned.join("\n")));
    if let Some(why) = student.unrun {
        parts.extend(block(&format!("It could not be run: {why}"), &graded.build_log));
    } else {
        for hidden in [false, true] {
            let runs: Vec<_> = graded.cases.iter().filter(|run| run.hidden == hidden).collect();
            parts.extend(faults(&runs, &|run| staff_notes(graded, run, kind)));
        }
    }
    if let Some(smallest) = &graded.smallest {
        parts.extend(
            [format!("== The smallest maze found, made from {} ==", smallest.from)]
                .into_iter()
                .chain(exhibit(smallest)),
        );
    }
    if let Some(failure) = &graded.beyond_cases {
        let title = format!("== {}, which is not one of your cases and costs no marks ==", failure.from);
        parts.extend([title].into_iter().chain(exhibit(failure)));
    }
    let correct = graded.cases.iter().filter(|run| run.outcome() == Outcome::Correct).map(|run| run.name.as_str());
    parts.extend(block("Correct on", &Vec::from_iter(correct).join(", ")));
    parts.push("To see any one run in full, and how to repeat it, add --case NAME.".into());
    visible_lines(&parts.join("\n\n")) + "\n"
}

pub fn of_run(graded: &Graded, case: &str, kind: Kind) -> Result<String> {
    let run = graded.cases.iter().find(|run| run.name == case);
    let run = run.with_context(|| format!("`{}` was not run on a case called `{case}`", graded.name))?;
    let parts = [format!("== {}: {} ==", run.name, run.outcome())]
        .into_iter()
        .chain(in_full(run))
        .chain(staff_notes(graded, run, kind));
    Ok(visible_lines(&Vec::from_iter(parts.filter(|part| !part.is_empty())).join("\n\n")) + "\n")
}

fn entry(Event { change, sheet, .. }: &Event) -> String {
    if sheet.is_empty() { change.to_string() } else { format!("{change}, from {sheet}") }
}

fn staff_notes(graded: &Graded, run: &Run, kind: Kind) -> Vec<String> {
    let read_by = run.read_by.as_ref().map(|rule| format!("Its answer was read by the rule `{rule}`."));
    read_by.into_iter().chain(block("To repeat this run", &command(graded, run, kind).unwrap_or_default())).collect()
}

/// With one maze for its cases, `grade` keeps no marks.
fn command(graded: &Graded, run: &Run, kind: Kind) -> Option<String> {
    let quoted = |word: &str| shlex::try_quote(word).ok().map(String::from);
    let maze = run.evidence()?.input;
    let menu = graded.how.iter().find_map(|line| line.strip_prefix("menu: ")).filter(|_| run.origin == Origin::Given);
    let submission = Some(&graded.arguments[..]).filter(|arguments| !arguments.is_empty());
    let arguments =
        submission.map_or(Some(vec!["SUBMISSION".into()]), |all| all.iter().map(|word| quoted(word)).collect())?;
    let menu = menu.map_or(Some(String::new()), |menu| Some(format!(" --menu={}", quoted(menu)?)))?;
    let grade = format!(
        "mazegrade grade --kind {} --plain --no-cache{menu} --cases repeat.txt {}",
        kind.name(),
        arguments.join(" ")
    );
    if maze.contains(" bytes are left out here]") {
        return Some(format!("copy the case {} to repeat.txt, and then: {grade}", run.name));
    }
    let lines: Vec<_> = maze.lines().map(|line| format!("'{}'", line.replace('\'', r"'\''"))).collect();
    Some(format!("printf '%s\\n' {} > repeat.txt && {grade}", lines.join(" ")))
}
