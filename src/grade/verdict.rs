//! Writes one run down: its verdict, its evidence and, by `mark`'s table, its credit.

use super::cases::Case;
use super::examinee::Trial;
use crate::build::Options;
use crate::judge::{Caveat, Facts, Judgement};
use crate::mark;
use crate::pattern::pattern;
use crate::process::{Ending, Limits, Recording};
use crate::read::output::shorten;
use crate::results::{Credit, Evidence, Origin, Run, Verdict};

/// How much of a run's input or output the results keep.
const MAX_KEPT_CHARS: usize = 8_000;
const MAX_KEPT_CHARS_IF_RIGHT: usize = 1_200;

pub const NO_ANSWER_READ: &str = "is its answer right? None could be read in its output";

/// All that is known of one run that counts.
pub struct Observation<'a> {
    pub trial: Trial<'a>,
    pub judgement: Judgement,
    pub origin: Origin,
    pub caveats: Vec<Caveat>,
}

impl<'a> Observation<'a> {
    pub fn new(trial: Trial<'a>, judgement: Judgement) -> Self {
        Self { trial, judgement, origin: Origin::Given, caveats: Vec::new() }
    }
}

pub fn of(recording: &Recording, judgement: &Judgement) -> Verdict {
    match recording.ending {
        _ if judgement.is_right() => Verdict::Correct,
        _ if judgement.answered && !judgement.findings.is_empty() => Verdict::Wrong,
        _ if judgement.answered || judgement.doubt.is_some() || recording.is_normal() => Verdict::NeedsReview,
        Ending::Timeout => Verdict::Timeout,
        Ending::OutputLimit | Ending::FileLimit => Verdict::OutputLimit,
        Ending::MemoryLimit | Ending::ProcessLimit => Verdict::MemoryLimit,
        _ if ran_out_of_memory(recording) => Verdict::MemoryLimit,
        _ => Verdict::Crashed,
    }
}

pub fn record(Observation { trial, mut judgement, origin, caveats }: Observation, options: &Options) -> Run {
    let Trial { case, recording, was_run } = trial;
    // What is not proved is not stated as a fact.
    if let Some(first) = judgement.findings.first().filter(|_| caveats.contains(&Caveat::Unproved)) {
        judgement.doubt = Some(format!("is its answer right after all? As we read it, {}", first.message));
        judgement.findings.clear();
    }
    let (verdict, credit) = (of(&recording, &judgement), mark::credit(judgement.facts, &caveats));
    let unread = match judgement.answered {
        _ if judgement.doubt.is_some() => None,
        true if judgement.is_right() && !judgement.is_wholly_right() => {
            Some("does it give a cost or an estimate? None could be read in its output")
        }
        false if verdict == Verdict::NeedsReview && recording.stdout.trim().is_empty() => Some("it printed nothing"),
        false if verdict == Verdict::NeedsReview => Some(NO_ANSWER_READ),
        _ => None,
    };
    let ending = match was_run {
        true => ending(&recording, options.limits(case.cells)),
        false => Some("it was not run on this maze, having run out of time on others and answered none".into()),
    };
    let notes: Vec<_> = judgement.doubt.into_iter().chain(unread.map(String::from)).chain(ending).collect();
    let is_in_question = verdict != Verdict::Correct || credit.values().any(|&credit| credit == Credit::Pending);
    let kept = |text: &str| within(if is_in_question { MAX_KEPT_CHARS } else { MAX_KEPT_CHARS_IF_RIGHT }, text);
    let evidence = Evidence {
        input: bounded(&case.text),
        typed: if is_in_question { bounded(&recording.typed.concat()) } else { String::new() },
        output: kept(&recording.stdout),
        stderr: kept(&recording.stderr),
        picture: judgement.picture,
    };
    Run {
        findings: judgement.findings,
        note: (!notes.is_empty()).then(|| notes.join("; ")),
        read_by: judgement.read_by.filter(|_| verdict != Verdict::Correct).map(|rule| rule.to_string()),
        credit,
        origin,
        evidence: Some(evidence.into()),
        ..unrun(case, verdict, None)
    }
}

/// For a program that could not be started.
pub fn unrun(case: &Case, verdict: Verdict, note: Option<String>) -> Run {
    let Case { solvable, hidden, .. } = *case;
    Run {
        name: case.name.clone(),
        verdict,
        findings: Vec::new(),
        note,
        read_by: None,
        credit: mark::credit(Facts::unknown(case.maze.kind()), &[]),
        untested: case.untested().to_vec(),
        hash: case.hash(),
        solvable,
        hidden,
        origin: Origin::Given,
        settled: None,
        evidence: None,
    }
}

fn ran_out_of_memory(recording: &Recording) -> bool {
    pattern!(r"OutOfMemoryError|\bMemoryError|bad_alloc").is_match(&recording.stderr)
}

/// How a run ended, unless it did so normally.
pub fn ending(recording: &Recording, limits: Limits) -> Option<String> {
    let how = recording.ending.describe(limits);
    match recording.ending {
        Ending::Exit(0) => None,
        Ending::Exit(_) | Ending::Signal(_) if ran_out_of_memory(recording) => {
            Some(Ending::MemoryLimit.describe(limits))
        }
        Ending::Exit(_) | Ending::Signal(_) => {
            Some(complaint(&recording.stderr).map_or(how.clone(), |line| format!("{how}: {line}")))
        }
        _ => Some(how),
    }
}

/// The line of a stack trace or a build log that says what went wrong.
pub fn complaint(text: &str) -> Option<String> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let telling = lines
        .clone()
        .find(|line| pattern!(r"\w(?:Error|Exception)(?::|$)|\berror\b|undefined reference|what\(\)").is_match(line));
    telling.or(lines.next_back()).map(|line| shorten(line.trim_start_matches("Exception in thread \"main\" "), 200))
}

/// Keeps the beginning and the end of a long text.
pub fn bounded(text: &str) -> String {
    within(MAX_KEPT_CHARS, text)
}

fn within(most: usize, text: &str) -> String {
    if text.len() <= most {
        return text.into();
    }
    let (head, tail) = (text.floor_char_boundary(most * 3 / 4), text.ceil_char_boundary(text.len() - most / 4));
    format!("{}\n[{} bytes are left out here]\n{}", &text[..head], tail - head, &text[tail..])
}
