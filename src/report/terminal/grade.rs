//! The terminal's account of `grade`.

use std::io::{self, Write};

use super::style::{BAD, DOUBT, FAINT, GOOD, STRONG};
use crate::report::class::{gist, grade_summary, marks, suggestion};
use crate::report::sketch::sketch;
use crate::report::view::{ClassView, Shown, StudentView};
use crate::results::{Outcome, Picture, Verdict, count, visible};

/// With `quiet`, only the submissions that are not correct, a line each.
pub fn grade(out: &mut dyn Write, class: &ClassView, quiet: bool) -> io::Result<()> {
    if let Some(suggestion) = suggestion(class) {
        writeln!(out, "{DOUBT}{}{DOUBT:#}\n", visible(&suggestion))?;
    }
    let width = class.students().map(|student| visible(student.name).chars().count()).max().unwrap_or(0).min(40);
    for student in class.students().filter(|student| !(quiet && student.standing() == Outcome::Correct)) {
        let standing = student.standing().broadly();
        let style = match standing {
            Outcome::Correct => GOOD,
            _ if standing.is_failure() => BAD,
            _ => DOUBT,
        };
        let correct = student.outcomes().filter(|&outcome| outcome == Outcome::Correct).count();
        let (name, right) = (visible(student.name), format!("{correct}/{}", student.outcomes().count()));
        let earlier = student.earlier.then(|| "from an earlier run".into());
        let facts: Vec<_> = [marks(student.total)].into_iter().chain(earlier).chain(student.remarks.clone()).collect();
        let facts = visible(&facts.join(", "));
        writeln!(out, "{STRONG}{name:width$}{STRONG:#}  {style}{standing:12}{style:#} {right:>5} cases  {facts}")?;
        if !quiet {
            first_finding(out, student)?;
        }
    }
    if !quiet {
        at_a_glance(out, class)?;
    }
    if class.partial {
        let list =
            |title: &str, names: Vec<String>| (!names.is_empty()).then(|| format!(" {title}: {}.", names.join(", ")));
        let earlier = class.students().filter(|student| student.earlier).map(|student| visible(student.name));
        let lists = [
            list("Not graded", class.unfinished.iter().map(|name| visible(name)).collect()),
            list("Kept from an earlier run", earlier.collect()),
        ];
        writeln!(out, "{BAD}These results are partial.{BAD:#}{}", lists.into_iter().flatten().collect::<String>())?;
    }
    let green = !class.partial && class.students().all(|student| student.standing() == Outcome::Correct);
    let style = if green { GOOD } else { BAD };
    if quiet && green { Ok(()) } else { writeln!(out, "{style}{}{style:#}", grade_summary(class)) }
}

pub fn plans(out: &mut dyn Write, plans: &[(&str, Vec<String>)], cases: usize) -> io::Result<()> {
    for (name, plan) in plans {
        writeln!(out, "{STRONG}{}{STRONG:#}", visible(name))?;
        plan.iter().try_for_each(|line| writeln!(out, "  {}", visible(line)))?;
    }
    writeln!(out, "{} would be run on {}.", count(plans.len(), "submission"), count(cases, "case"))
}

fn first_finding(out: &mut dyn Write, student: &StudentView) -> io::Result<()> {
    let Some(&Shown { outcome, example }) = student.mistakes.first() else {
        let noted = student.open.iter().filter(|run| run.verdict == Verdict::Correct).find_map(|run| run.note.as_ref());
        return noted.map_or(Ok(()), |note| writeln!(out, "  {FAINT}after its answer, {}{FAINT:#}", visible(note)));
    };
    let run = match (student.unrun, example) {
        _ if outcome == Outcome::Marked => return Ok(()),
        (Some(why), _) => return writeln!(out, "  {}", visible(why)),
        (None, None) => return writeln!(out, "  {outcome} on a hidden case"),
        (None, Some(run)) => run,
    };
    writeln!(out, "  {outcome} on {}: {}", visible(&run.name), visible(gist(run)))?;
    if let Some(note) = run.note.as_ref().filter(|_| run.verdict == Verdict::Wrong) {
        writeln!(out, "  also, {}", visible(note))?;
    }
    if student.smallest.is_none() {
        picture(out, run.evidence().and_then(|evidence| evidence.picture).as_ref())?;
    }
    if let Some(smallest) = student.smallest {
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

fn at_a_glance(out: &mut dyn Write, class: &ClassView) -> io::Result<()> {
    let groups = class.by_mistake();
    if class.members.len() > 1 && !groups.is_empty() {
        writeln!(out, "{STRONG}By mistake{STRONG:#}")?;
        for (mistake, members) in groups {
            let names: Vec<_> = members.iter().map(|member| visible(member.name)).collect();
            writeln!(out, "  {mistake:19} {:3}  {}", members.len(), names.join(", "))?;
        }
    }
    let mut noted =
        class.members.iter().filter_map(|member| Some((member.student.name, member.beyond_cases?))).peekable();
    if noted.peek().is_some() {
        writeln!(out, "{STRONG}For markers{STRONG:#} (this costs nothing; `mazegrade explain NAME` has the maze)")?;
    }
    for (name, failure) in noted {
        writeln!(
            out,
            "  {}: it passes your cases, but fails {}: {}",
            visible(name),
            failure.from,
            visible(failure.headline())
        )?;
    }
    let reasons =
        class.members.iter().flat_map(|member| member.review.iter().map(|reason| (member.student.name, reason)));
    let mut to_review = reasons.peekable();
    if to_review.peek().is_some() {
        writeln!(out, "{DOUBT}For a person to review{DOUBT:#}")?;
    }
    to_review.try_for_each(|(name, reason)| writeln!(out, "  {}: {}", visible(name), visible(reason)))
}
