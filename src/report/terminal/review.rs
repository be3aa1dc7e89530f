//! The terminal's side of `review`.

use std::io::{self, Write};

use super::style::{BAD, FAINT, GOOD, STRONG};
use super::suite::{coloured, problems, refusal, remark_lines};
use crate::report::sketch::sketch;
use crate::report::wording::{explanation, headline, renaming};
use crate::results::{Drawing, Picture, Proposal, ReviewResults, Route, count, visible};

/// Wider pictures go one above the other.
const MAX_WIDTH: usize = 100;

pub fn proposal(out: &mut dyn Write, Proposal { number, count, case, preview, folders }: &Proposal) -> io::Result<()> {
    let what = match case.diff {
        _ if case.renamed_from.is_some() => "renamed",
        Some(_) => "changed",
        None => "new",
    };
    writeln!(out, "{STRONG}[{number}/{count}] {what} {}{STRONG:#}", visible(&case.name))?;
    match preview {
        _ if let Some(renaming) = renaming(case, folders) => return writeln!(out, "{renaming}"),
        Some(diff) => {
            coloured(out, &[diff.text.as_str(), if diff.truncated { "The rest is not shown." } else { "" }].concat())?
        }
        None => coloured(out, &explanation(case, folders))?,
    }
    match &case.picture {
        Some(Picture::Drawn(drawing)) => writeln!(out, "\n{}\n", pictures(drawing, case.diff.is_some()))?,
        Some(picture) => writeln!(out, "{}", sketch(picture))?,
        None => {}
    }
    remark_lines(out, case)
}

/// The golden file's route beside the new one.
fn pictures(drawing: &Drawing, has_golden: bool) -> String {
    let panel = |title: &str, route: &Route| {
        let mut alone = drawing.clone();
        (alone.expected, alone.actual) = (Route::default(), route.clone());
        let title = match route {
            Route { unplaced: true, .. } => format!("{title}: its route cannot be drawn"),
            _ => title.into(),
        };
        format!("    {title}\n{}", sketch(&Picture::Drawn(Box::new(alone))))
    };
    let (old, new) = (panel("golden file", &drawing.expected), panel("now", &drawing.actual));
    // One legend serves both. It is the last line, and is indented more than a row.
    let old = old.rsplit_once('\n').filter(|(_, last)| last.starts_with("    ")).map_or(&*old, |(rows, _)| rows);
    let width = |text: &str| text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let left = width(old) + 4;
    if !has_golden {
        return new;
    } else if left + width(&new) > MAX_WIDTH {
        return format!("{old}\n{new}");
    }
    let (mut old, mut new) = (old.lines(), new.lines());
    let rows = std::iter::from_fn(|| match (old.next(), new.next()) {
        (None, legend) => legend.map(String::from),
        (old, new) => {
            Some(format!("{:left$}{}", old.unwrap_or_default(), new.unwrap_or_default()).trim_end().to_owned())
        }
    });
    rows.collect::<Vec<_>>().join("\n")
}

pub fn keys(out: &mut dyn Write, is_wrong: bool) -> io::Result<()> {
    let accept = if is_wrong { ("f", "accept it anyway") } else { ("a", "accept") };
    let keys = [accept, ("s", "skip"), ("A", "accept the rest"), ("q", "quit")];
    let keys = keys.map(|(key, meaning)| format!("{STRONG}{key}{STRONG:#} {meaning}"));
    write!(out, "{}{FAINT}?{FAINT:#} ", keys.join(", "))?;
    out.flush()
}

pub fn review(out: &mut dyn Write, results: &ReviewResults) -> io::Result<()> {
    let folders = &results.folders;
    for case in &results.others {
        problems(out, case, folders, true)?;
        if case.crash.is_some() {
            writeln!(out, "{BAD}failed{BAD:#} {}: {}", visible(&case.name), headline(case, folders))?;
        }
    }
    results.refused.iter().try_for_each(|case| refusal(out, case, folders))?;
    let style = if results.has_failures() || !results.errors.is_empty() { BAD } else { GOOD };
    let skipped = results.skipped + results.refused.len();
    let faults = Some(results.faults()).filter(|&faults| faults > 0);
    let faults = faults.map(|faults| format!("; {} gave no transcript", count(faults, "case"))).unwrap_or_default();
    match results.accepted + skipped {
        0 => writeln!(out, "{style}Nothing to review{faults}{style:#}"),
        all => {
            let changes = count(all, "change");
            writeln!(out, "{style}{changes}: {} accepted, {skipped} skipped{faults}{style:#}", results.accepted)
        }
    }
}
