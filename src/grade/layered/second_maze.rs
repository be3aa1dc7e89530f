//! Gives a program that offers to take a new maze two in one run, to see whether it forgets the first.

use std::collections::HashSet;

use anyhow::Result;

use crate::grade::cases::Case;
use crate::grade::dialogue::Dialogue;
use crate::grade::examinee::{Examinee, RunMode, Trial};
use crate::grade::series::Series;
use crate::grade::verdict::Observation;
use crate::judge::Judgement;
use crate::process::Recording;
use crate::process::script::MAZE;
use crate::read::menu::{Offer, Role};
use crate::read::shape::shape;
use crate::results::Mistake;

/// The last lesson that it gets right.
fn first<'s, 'a>(series: &'s Series<'a>) -> Option<&'s Trial<'a>> {
    series
        .trials
        .iter()
        .zip(&series.judgements)
        .take(2)
        .rfind(|(_, judgement)| judgement.is_right())
        .map(|(trial, _)| trial)
}

/// The same size as the first and turned round, so that old edges or marks get in the way.
pub fn case(examinee: &Examinee, series: &Series) -> Option<Case> {
    let mut plan = first(series)?.case.maze.plan();
    plan.tiles.reverse();
    Some(Case::new("second maze", examinee.class.handout, &plan, |_| 0))
}

/// Gives a run only if the program fails.
pub fn failure<'a>(
    examinee: &mut Examinee,
    dialogue: &Dialogue,
    offers: &[Offer],
    series: &Series,
    second: &'a Case,
) -> Result<Option<Observation<'a>>> {
    let Some(first) = first(series) else { return Ok(None) };
    // Where the input has an end, any number of mazes may come before that.
    let before_end = examinee.class.handout.layout.before_end(&first.case.text);
    // Judges what the program prints once it parts from its run on the first maze alone.
    let run = |examinee: &mut Examinee, both: &Dialogue, typed: &str, mode| -> Result<(Trial<'a>, Judgement)> {
        let joined = before_end.map(|first| first.to_owned() + typed);
        let inputs = joined.as_deref().map_or(vec![&first.case.text, typed], |joined| vec![joined]);
        let whole = examinee.run_on(second, &inputs, &both.script(), mode)?.recording;
        let lines = whole.stdout.split_inclusive('\n').zip(first.recording.stdout.split_inclusive('\n'));
        let shared: usize = lines.take_while(|(a, b)| shape(a) == shape(b)).map(|(line, _)| line.len()).sum();
        let trial = Trial::new(second, Recording { stdout: whole.stdout[shared..].into(), ..Recording::clone(&whole) });
        let judgement = examinee.judge(&trial, &series.wording);
        Ok((trial, judgement))
    };

    let mut suspects = Vec::new();
    for both in if before_end.is_some() { vec![dialogue.clone()] } else { dialogues_for_two(dialogue, offers) } {
        match run(examinee, &both, &second.text, RunMode::Probe)? {
            (_, judgement) if judgement.is_right() => return Ok(None),
            (_, judgement) if !judgement.findings.is_empty() => suspects.push(both),
            _ => {}
        }
    }
    if suspects.is_empty() {
        return Ok(None);
    }
    let alone = examinee.run(second, &dialogue.script(), RunMode::Alone)?;
    suspects.retain(|_| examinee.judge(&alone, &series.wording).is_right());
    // A key that takes no maze leaves the rows to be refused as choices, and the first maze is then solved again.
    // So a key is believed only if a maze that lacks its last rows gets no answer.
    let lines: Vec<_> = second.text.split_inclusive('\n').collect();
    let unfinished = lines[..lines.len() - 4].concat();
    for both in suspects {
        if before_end.is_none() && run(examinee, &both, &unfinished, RunMode::Probe)?.1.answered {
            continue;
        }
        // A loss must happen again, in a fresh process.
        let (trial, mut judgement) = run(examinee, &both, &second.text, RunMode::Alone)?;
        // Its prompts for the second maze are new to the reader, which may take their letters for moves.
        if repeats_answer(&trial.recording.stdout, &alone.recording.stdout, &first.recording.stdout) {
            return Ok(None);
        }
        if let Some(finding) = judgement.findings.first_mut() {
            finding.kind = Mistake::KeepsOldMaze;
            finding.message =
                format!("it is right on this maze alone, but not after another in the same run: {}", finding.message);
            return Ok(Some(Observation::new(trial, judgement)));
        }
    }
    Ok(None)
}

/// Whether `output` has every line by which the run on the second maze `alone` differs from that on the `first`.
fn repeats_answer(output: &str, alone: &str, first: &str) -> bool {
    let [output, alone, first] = [output, alone, first].map(|text| HashSet::<_>::from_iter(text.lines()));
    !alone.is_subset(&first) && alone.difference(&first).all(|line| output.contains(line))
}

/// Scripts that might give the program a second maze, the likeliest first.
fn dialogues_for_two(dialogue: &Dialogue, offers: &[Offer]) -> Vec<Dialogue> {
    const MAX_KEYS: usize = 6;
    let Some(input) = dialogue.words.iter().position(|word| word == MAZE) else { return Vec::new() };
    let from = |start: usize| dialogue.words[start..].iter().map(String::as_str);
    let is_unused =
        |offer: &&Offer| Some(offer.key.as_str()) != dialogue.choice() && !dialogue.farewell.contains(&offer.key);
    let keys =
        [Some(Role::Load), None].into_iter().flat_map(|role| offers.iter().filter(move |offer| offer.role == role));
    let after_key =
        keys.filter(is_unused).take(MAX_KEYS).map(|offer| dialogue.then([offer.key.as_str()]).then(from(input)));
    let again = (input > 0).then(|| dialogue.then(from(0)));
    again.into_iter().chain(after_key).collect()
}
