//! The terminal's account of `grade`.

use std::io::{self, Write};

use super::{BAD, DOUBT, FAINT, GOOD, STRONG};
use crate::report::class::{by_mistake, grade_summary, marks};
use crate::report::sketch::sketch;
use crate::results::{GradeResults, Graded, Picture, Verdict, count, visible};

/// With `quiet`, only the submissions that are not correct, a line each.
pub fn grade(out: &mut dyn Write, results: &GradeResults, quiet: bool) -> io::Result<()> {
    let width = results
        .submissions
        .iter()
        .map(|submission| visible(&submission.name).chars().count())
        .max()
        .unwrap_or(0)
        .min(40);
    for submission in results.submissions.iter().filter(|submission| !(quiet && submission.is_correct())) {
        let fault = submission.main_fault();
        let (style, verdict) = match fault {
            None => (GOOD, "correct"),
            Some(run) => (if run.verdict == Verdict::NeedsReview { DOUBT } else { BAD }, run.verdict.name()),
        };
        let (name, cases) = (visible(&submission.name), submission.cases.len());
        let right = format!("{}/{cases}", cases - submission.faults().count());
        writeln!(
            out,
            "{STRONG}{name:width$}{STRONG:#}  {style}{verdict:12}{style:#} {right:>5} cases  {}",
            marks(submission)
        )?;
        if !quiet {
            first_finding(out, submission)?;
        }
    }
    if !quiet {
        at_a_glance(out, results)?;
    }
    if results.partial {
        let names: Vec<_> = results.unfinished.iter().map(|name| visible(name)).collect();
        writeln!(out, "{BAD}These results are partial.{BAD:#} Not graded: {}", names.join(", "))?;
    }
    let green = !results.has_failures() && !results.partial;
    let style = if green { GOOD } else { BAD };
    if quiet && green { Ok(()) } else { writeln!(out, "{style}{}{style:#}", grade_summary(results)) }
}

pub fn plans(out: &mut dyn Write, plans: &[(&str, Vec<String>)], cases: usize) -> io::Result<()> {
    for (name, plan) in plans {
        writeln!(out, "{STRONG}{}{STRONG:#}", visible(name))?;
        plan.iter().try_for_each(|line| writeln!(out, "  {}", visible(line)))?;
    }
    writeln!(out, "{} would be run on {}.", count(plans.len(), "submission"), count(cases, "case"))
}

fn first_finding(out: &mut dyn Write, submission: &Graded) -> io::Result<()> {
    let Some(run) = submission.main_fault() else {
        let noted = submission.cases.iter().filter(|run| !run.hidden).find_map(|run| run.note.as_ref());
        return noted.map_or(Ok(()), |note| writeln!(out, "  {FAINT}after its answer, {}{FAINT:#}", visible(note)));
    };
    let Some(evidence) = &run.evidence else {
        return writeln!(out, "  {}", visible(run.headline()));
    };
    if run.hidden {
        // In a CI log this may reach the student. The JSON has the rest.
        return writeln!(out, "  {} on a hidden case", run.mistake());
    }
    writeln!(out, "  {} on {}: {}", run.mistake(), visible(&run.name), visible(run.headline()))?;
    if let Some(note) = run.note.as_ref().filter(|_| run.verdict == Verdict::Wrong) {
        writeln!(out, "  also, {}", visible(note))?;
    }
    picture(out, evidence.picture.as_ref().filter(|_| submission.smallest.is_none()))?;
    if let Some(smallest) = &submission.smallest {
        writeln!(
            out,
            "  on the smallest such maze, of {}: {}",
            count(smallest.cells, "cell"),
            visible(smallest.headline())
        )?;
        picture(out, smallest.picture.as_ref())?;
        let lines: Vec<_> = smallest.maze.lines().map(visible).collect();
        if lines.iter().map(String::len).sum::<usize>() <= 200 {
            writeln!(out, "  {FAINT}as a case: printf '{}\\n'{FAINT:#}", lines.join("\\n"))?;
        }
    }
    writeln!(out)
}

fn picture(out: &mut dyn Write, picture: Option<&Picture>) -> io::Result<()> {
    for line in picture.map(sketch).unwrap_or_default().lines().map(visible) {
        let marked = line.replacen('[', &format!("{BAD}["), 1).replacen("]", &format!("]{BAD:#}"), 1);
        writeln!(out, "  {marked}")?;
    }
    Ok(())
}

fn at_a_glance(out: &mut dyn Write, results: &GradeResults) -> io::Result<()> {
    let groups = by_mistake(results);
    if results.submissions.len() > 1 && !groups.is_empty() {
        writeln!(out, "{STRONG}By mistake{STRONG:#}")?;
        for (mistake, members) in groups {
            let names: Vec<_> = members.iter().map(|member| visible(&member.name)).collect();
            writeln!(out, "  {mistake:19} {:3}  {}", members.len(), names.join(", "))?;
        }
    }
    let mut to_review = results
        .submissions
        .iter()
        .flat_map(|submission| submission.review.iter().map(|reason| (&submission.name, reason)))
        .peekable();
    if to_review.peek().is_some() {
        writeln!(out, "{DOUBT}For a person to review{DOUBT:#}")?;
    }
    to_review.try_for_each(|(name, reason)| writeln!(out, "  {}: {}", visible(name), visible(reason)))
}
