//! Gives a program that offers to take a new maze two in one run, to see whether it forgets the first.

use anyhow::Result;

use super::cases::Case;
use super::dialogue::Dialogue;
use super::series::Series;
use super::subject::{Manner, Subject, Trial};
use crate::judge::Judgement;
use crate::process::Recording;
use crate::process::script::MAZE;
use crate::read::menu::{Offer, Role};
use crate::read::shape::shape;
use crate::results::{Mistake, Origin, Run};

/// Gives a run only if the program fails.
pub fn failure(subject: &mut Subject, dialogue: &Dialogue, offers: &[Offer], series: &Series) -> Result<Option<Run>> {
    let mut lessons = series.trials.iter().zip(&series.judgements).take(2);
    let Some((first, _)) = lessons.rfind(|(_, judgement)| judgement.is_right()) else { return Ok(None) };
    // The same size and turned round, so that old edges or marks get in the way.
    let mut plan = first.case.maze.plan();
    plan.tiles.reverse();
    let second = Case::new("second maze", subject.class.handout, &plan, |_| 0);
    let pair = Pair { first, second: &second, series };

    let mut suspects = Vec::new();
    for both in dialogues_for_two(dialogue, offers) {
        match pair.run(subject, &both, &second.text, Manner::Probe)? {
            (_, judgement) if judgement.is_right() => return Ok(None),
            (_, judgement) if !judgement.findings.is_empty() => suspects.push(both),
            _ => {}
        }
    }
    if suspects.is_empty()
        || !subject.run(&second, &dialogue.script(), Manner::Plain)?.judge(&series.wording).is_right()
    {
        return Ok(None);
    }
    // A key that takes no maze leaves the rows to be refused as choices, and the first maze is then solved again.
    // So a key is believed only if a maze that lacks its last rows gets no answer.
    let lines: Vec<_> = second.text.split_inclusive('\n').collect();
    let unfinished = lines[..lines.len() - 4].concat();
    for both in suspects {
        if pair.run(subject, &both, &unfinished, Manner::Probe)?.1.answered {
            continue;
        }
        let (trial, mut judgement) = pair.run(subject, &both, &second.text, Manner::Plain)?;
        if let Some(finding) = judgement.findings.first_mut() {
            finding.kind = Mistake::KeepsOldMaze;
            finding.message =
                format!("it is right on this maze alone, but not after another in the same run: {}", finding.message);
            return Ok(Some(Run { origin: Origin::SecondMaze, ..subject.write_down(&trial, judgement) }));
        }
    }
    Ok(None)
}

struct Pair<'a> {
    first: &'a Trial<'a>,
    second: &'a Case,
    series: &'a Series<'a>,
}

impl<'a> Pair<'a> {
    /// Judges what the program prints once it parts from its run on the first maze alone.
    fn run(
        &self,
        subject: &mut Subject,
        both: &Dialogue,
        typed: &str,
        manner: Manner,
    ) -> Result<(Trial<'a>, Judgement)> {
        let whole = subject.run_on(self.second, &[&self.first.case.text, typed], &both.script(), manner)?;
        let lines = whole.stdout.split_inclusive('\n').zip(self.first.recording.stdout.split_inclusive('\n'));
        let shared: usize = lines.take_while(|(a, b)| shape(a) == shape(b)).map(|(line, _)| line.len()).sum();
        let trial =
            Trial { case: self.second, recording: Recording { stdout: whole.stdout[shared..].into(), ..whole } };
        let judgement = trial.judge(&self.series.wording);
        Ok((trial, judgement))
    }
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
