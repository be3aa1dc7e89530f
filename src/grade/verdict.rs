//! Turns how a run ended, and what the judge made of its output, into a verdict.

use super::cases::Case;
use crate::judge::Judgement;
use crate::mark;
use crate::pattern::pattern;
use crate::process::{Ending, Limits, Recording};
use crate::read::output::shorten;
use crate::results::{Credit, Evidence, Origin, Run, Verdict};

/// How much of a run's input or output the results keep.
const MAX_KEPT_CHARS: usize = 8_000;

pub fn record(case: &Case, outcome: &Recording, limits: Limits, judgement: Judgement) -> Run {
    let abnormal = abnormal_ending(outcome, limits);
    let verdict = match &abnormal {
        _ if judgement.is_right() => Verdict::Correct,
        _ if judgement.answered && !judgement.findings.is_empty() => Verdict::Wrong,
        Some((verdict, _)) if !judgement.answered => *verdict,
        _ => Verdict::NeedsReview,
    };
    let credit = mark::credit(judgement.facts);
    let is_open = verdict == Verdict::NeedsReview || credit.values().any(|&credit| credit == Credit::Pending);
    let unread = (is_open && judgement.doubt.is_none()).then(|| {
        String::from(match judgement.answered {
            true => "does it give a cost or an estimate? None could be read in its output",
            false if outcome.stdout.trim().is_empty() => "it printed nothing",
            false => "is its answer right? None could be read in its output",
        })
    });
    let notes: Vec<_> = judgement.doubt.into_iter().chain(unread).chain(abnormal.map(|(_, note)| note)).collect();
    let evidence = (verdict != Verdict::Correct || is_open).then(|| Evidence {
        input: bounded(&case.text),
        typed: bounded(&outcome.typed.concat()),
        output: bounded(&outcome.stdout),
        stderr: bounded(&outcome.stderr),
        picture: judgement.picture,
    });
    Run {
        findings: judgement.findings,
        note: (!notes.is_empty()).then(|| notes.join("; ")),
        credit,
        evidence: evidence.map(Into::into),
        ..unjudged(case, verdict)
    }
}

/// A run with nothing but its case and a verdict.
pub fn unjudged(case: &Case, verdict: Verdict) -> Run {
    let Case { solvable, hidden, .. } = *case;
    let (findings, credit) = Default::default();
    Run {
        name: case.name.clone(),
        verdict,
        findings,
        note: None,
        credit,
        untested: Vec::new(),
        hash: case.hash(),
        solvable,
        hidden,
        origin: Origin::Given,
        settled: None,
        evidence: None,
    }
}

/// A shell reports its command's signal as 128 more.
fn signal(ending: Ending) -> Option<i32> {
    match ending {
        Ending::Signal(signal) => Some(signal),
        Ending::Exit(code @ 129..=159) => Some(code - 128),
        _ => None,
    }
}

fn abnormal_ending(outcome: &Recording, limits: Limits) -> Option<(Verdict, String)> {
    let ran_out = pattern!(r"OutOfMemoryError|\bMemoryError|bad_alloc").is_match(&outcome.stderr);
    let over_memory =
        (Verdict::MemoryLimit, format!("it went over the limit of {} MiB of memory", limits.memory_bytes >> 20));
    Some(match outcome.ending {
        Ending::Exit(0) => return None,
        Ending::Timeout => (Verdict::Timeout, format!("it was still running after {} s", limits.time.as_secs_f64())),
        Ending::OutputLimit => {
            (Verdict::OutputLimit, format!("it printed more than {} KiB", limits.output_bytes >> 10))
        }
        Ending::FileLimit => (Verdict::OutputLimit, outcome.ending.describe(limits)),
        Ending::ProcessLimit => (Verdict::MemoryLimit, "it started too many processes".into()),
        Ending::MemoryLimit => over_memory,
        _ if ran_out => over_memory,
        Ending::Exit(code) | Ending::Signal(code) => {
            let how = match signal(outcome.ending) {
                Some(6) => "it aborted".into(),
                Some(8) => "it crashed with an arithmetic error".into(),
                Some(11) => "it crashed with a segmentation fault".into(),
                Some(signal) => format!("it was ended by signal {signal}"),
                None => format!("it exited with code {code}"),
            };
            (Verdict::Crashed, complaint(&outcome.stderr).map_or(how.clone(), |line| format!("{how}: {line}")))
        }
    })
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
    if text.len() <= MAX_KEPT_CHARS {
        return text.into();
    }
    let (head, tail) =
        (text.floor_char_boundary(MAX_KEPT_CHARS * 3 / 4), text.ceil_char_boundary(text.len() - MAX_KEPT_CHARS / 4));
    format!("{}\n[{} bytes are left out here]\n{}", &text[..head], tail - head, &text[tail..])
}
