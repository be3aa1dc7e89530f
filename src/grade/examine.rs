//! Puts one built program through the cases: what is run, and in what order.

use anyhow::Result;

use super::cases::Case;
use super::choices::Choices;
use super::menu::Search;
use super::promise::Promise;
use super::series::Series;
use super::subject::{Manner, Subject};
use super::{doubts, original, own_mazes, second_maze, shrink};
use crate::maze::Kind;
use crate::results::{Graded, Run};

/// Hidden cases come last, so that a program cannot save one and print it where its author would see it.
pub fn examine(subject: &mut Subject, submission: &mut Graded) -> Result<()> {
    let class = subject.class;
    let (hidden, open): (Vec<&Case>, Vec<&Case>) = class.cases.iter().partition(|case| case.hidden);
    let mut search = Search::run(subject, &class.lessons[0], Manner::Probe)?;
    if search.best().promise < Promise::Works {
        if class.kind() == Kind::Flat && own_mazes::examine(subject, &search, submission)? {
            return Ok(());
        }
        // The lesson, or the haste of a probe, may be all that the program trips on.
        if let Some(case) = open.iter().find(|case| case.solvable).filter(|_| subject.options.menu.is_none()) {
            let again = Search::run(subject, case, Manner::Plain)?;
            search = if again.best().promise > search.best().promise { again } else { search };
        }
    }
    let (found, offers) = search.into_best();
    let main = Series::run(subject, found.dialogue.script(), &class.lessons, &open, Some(found.trial))?;
    let mut choices = Choices::new(found.dialogue, main);
    if class.kind() == Kind::Layered {
        choices.try_others(subject, &offers, &class.lessons, &open)?;
    }
    let Choices { dialogue, main, .. } = &choices;
    submission.how.push(format!("menu: {}", main.script));
    submission.how.extend(choices.other_scripts().map(|script| format!("also tried: {script}")));
    submission.learned = main.wording.learned();
    submission.cases = runs(subject, &choices);

    let has_answered = main.has_answered();
    let is_for_original = !class.handout.is_original()
        && !submission.is_correct()
        && original::is_right_for_it(subject, has_answered.then_some(&main.script), &open)?;
    if class.shrink && has_answered && !is_for_original {
        submission.smallest = shrink::smallest(class, submission, |case| {
            let trial = subject.run(case, &main.script, Manner::Plain)?;
            Ok(subject.write_down(&trial, trial.judge(&main.wording)))
        })?;
    }
    let mut extra = Vec::new();
    if class.kind() == Kind::Layered {
        extra.extend(second_maze::failure(subject, dialogue, &offers, main)?);
    }

    if !hidden.is_empty() {
        choices.extend(subject, &hidden)?;
        submission.cases = runs(subject, &choices);
    }
    let has_answered = choices.main.has_answered();
    if is_for_original {
        original::name_the_mistake(&mut submission.cases, class.handout, has_answered);
    }
    submission.cases.append(&mut extra);
    if has_answered || is_for_original {
        submission.doubts.extend(doubts::about_cases(&submission.cases));
    } else {
        let (script, is_ours) = (choices.main.script.to_string(), subject.options.menu.is_none());
        submission.doubts.push(doubts::unanswered(&mut submission.cases, &script, is_ours));
    }
    Ok(())
}

fn runs(subject: &Subject, choices: &Choices) -> Vec<Run> {
    let judged = choices.main.cases().zip(choices.judgements());
    judged.map(|((trial, _), judgement)| subject.write_down(trial, judgement)).collect()
}
