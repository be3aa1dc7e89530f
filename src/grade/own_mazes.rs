//! Judges a program whose mazes are written into it: on those, and on others put in their place.

use anyhow::Result;

use super::cases::Case;
use super::dialogue::Dialogue;
use super::hard_coded::{self, Ends, Own, Swapped, WhyNot};
use super::menu::Search;
use super::subject::{Manner, Subject, Trial};
use super::{doubts, original};
use crate::judge::{Fact, Facts, Judgement};
use crate::maze::{Handout, Maze};
use crate::pattern::pattern;
use crate::process::Recording;
use crate::read::flat::printed_mazes;
use crate::read::{Reading, Wording};
use crate::record::Request;
use crate::results::{Credit, Criterion, Doubt, Graded, Origin, Reason, Run, Verdict};

/// The mazes that a program shows by itself, and the run in which it does.
struct Shown {
    dialogue: Dialogue,
    recording: Recording,
    cases: Vec<Case>,
}

impl Shown {
    fn new(subject: &Subject, dialogue: Dialogue, recording: Recording) -> Self {
        let Subject { class, .. } = subject;
        let grids = printed_mazes(class.handout, &recording, &class.phrases);
        let case = |(number, grid)| {
            let plan =
                hard_coded::as_written(subject.program.sources(), Maze::Flat(grid).plan(), class.handout.symbols);
            Case::new(&format!("printed maze {number}"), class.handout, &plan, |_| 0)
        };
        Self { cases: (1..).zip(grids).map(case).collect(), dialogue, recording }
    }

    fn trials(&self) -> Vec<Trial<'_>> {
        trials(&self.cases, &self.recording).collect()
    }

    fn merit(&self, subject: &Subject) -> impl Ord + use<> {
        let trials = self.trials();
        let judgements = judge_all(subject, &trials);
        let those = |holds: fn(&Judgement) -> bool| judgements.iter().filter(|judgement| holds(judgement)).count();
        let is_plain = (
            self.recording.is_normal(),
            self.dialogue.input_at().is_none(),
            std::cmp::Reverse(self.dialogue.words.len()),
        );
        (those(|judgement| judgement.answered), those(Judgement::is_right), is_plain)
    }

    /// The best of the scripts that were tried, or else every key in turn that shows a maze.
    fn find(subject: &mut Subject, search: &Search) -> Result<Self> {
        let mut all = Vec::<Self>::new();
        for attempt in search.attempts.iter().rev() {
            let recording = &attempt.trial.recording;
            let is_better = |other: &Self| other.dialogue.input_at().is_some() || attempt.dialogue.input_at().is_none();
            match all
                .iter_mut()
                .find(|other| other.recording.stdout == recording.stdout && other.recording.ending == recording.ending)
            {
                Some(same) if is_better(same) => same.dialogue = attempt.dialogue.clone(),
                Some(_) => {}
                None => all.push(Self::new(subject, attempt.dialogue.clone(), recording.clone())),
            }
        }
        let is_sample = |shown: &&Self| {
            !shown.cases.is_empty() && shown.dialogue.words.len() == 1 && shown.dialogue.input_at().is_none()
        };
        let samples: Vec<_> = all.iter().rev().filter(is_sample).map(|shown| &shown.dialogue).collect();
        if samples.len() > 1 {
            let every = samples[0].then(samples[1..].iter().map(|sample| sample.words[0].as_str()));
            let recording = subject.run(&subject.class.lessons[0], &every.script(), Manner::Probe)?.recording;
            all.push(Self::new(subject, every, recording));
        }
        let best = all.into_iter().max_by_key(|shown| shown.merit(subject)).expect("one script is always tried");
        // A probe may have been cut short, or have shared a process.
        let recording = subject.run(&subject.class.lessons[1], &best.dialogue.script(), Manner::Plain)?.recording;
        let mut again = Self::new(subject, best.dialogue, recording);
        if !again.cases.iter().map(|case| &case.text).eq(best.cases.iter().map(|case| &case.text)) {
            again.cases.clear();
        }
        Ok(again)
    }
}

fn trials<'a>(cases: &'a [Case], recording: &'a Recording) -> impl Iterator<Item = Trial<'a>> {
    cases.iter().map(|case| Trial { case, recording: recording.clone() })
}

fn judge_all(subject: &Subject, trials: &[Trial]) -> Vec<Judgement> {
    let wording = (!trials.is_empty()).then(|| subject.learn(trials));
    wording.iter().flat_map(|wording| trials.iter().map(|trial| trial.judge(wording))).collect()
}

fn shows_its_maze(judgement: &Judgement) -> bool {
    matches!(judgement.facts, Facts::Flat(facts) if facts.reads_maze == Fact::True)
}

/// Whether its steps on a maze that was swapped in are not just those that it prints for one of its own.
fn tells_other_steps(swapped: &Trial, own: &[Trial], wording: &Wording) -> bool {
    let Reading::Flat(swapped) = swapped.read(wording) else { return false };
    let is_repeated = |own: &Trial| matches!(own.read(wording), Reading::Flat(own) if swapped.repeats_steps_of(&own));
    !swapped.steps.is_empty() && !own.iter().any(is_repeated)
}

/// Says whether the program is of this sort, and if so fills in the submission.
pub fn examine(subject: &mut Subject, search: &Search, submission: &mut Graded) -> Result<bool> {
    let shown = Shown::find(subject, search)?;
    let (script, given) = (shown.dialogue.script(), &subject.class.lessons[1]);
    let (inputs, mazes) = ([given.text.as_str()], Vec::from_iter(shown.cases.iter().map(|case| case.maze.clone())));
    let request = Request::new(&inputs, &script, subject.limits(given));
    let own = Own { mazes: &mazes, request: &request };
    let rebuilds = hard_coded::try_others(&subject.program, subject.class.handout, own)?;

    let rounds = rebuilds.as_deref().unwrap_or_default();
    let ends = rounds.iter().flat_map(|round| round.cases.iter().map(|_| Some(round.ends)));
    let mut ends: Vec<_> = shown.cases.iter().map(|_| None).chain(ends).collect();
    let mut all = shown.trials();
    all.extend(rounds.iter().flat_map(|Swapped { cases, recording, .. }| trials(cases, recording)));
    let mut judgements = judge_all(subject, &all);
    let those =
        |wanted| judgements.iter().zip(&ends).filter(move |(_, ends)| **ends == wanted).map(|(judgement, _)| judgement);
    // A program that is right on its own mazes and on no other may be right only because it prints a fixed text.
    let is_right_on_own = those(None).all(Judgement::is_right);
    let may_be_fixed = is_right_on_own && !mazes.is_empty();
    let mut kept = all.iter().zip(&judgements).zip(&ends).filter(|(_, ends)| **ends == Some(Ends::Kept));
    let wording = may_be_fixed.then(|| subject.learn(&all));
    let follows = kept.any(|((trial, judgement), _)| match &wording {
        Some(wording) if !judgement.is_right() => {
            shows_its_maze(judgement) && tells_other_steps(trial, &all[..mazes.len()], wording)
        }
        _ => shows_its_maze(judgement) || may_be_fixed,
    });
    let is_right_until_ends_move = is_right_on_own && those(Some(Ends::Kept)).all(Judgement::is_right);
    if mazes.is_empty() && !follows {
        return Ok(false);
    } else if !follows {
        all.truncate(mazes.len());
        ends.truncate(mazes.len());
        judgements = judge_all(subject, &all);
    }

    submission
        .how
        .push(format!("menu: {}", if script.0.is_empty() { "nothing is typed".into() } else { script.to_string() }));
    submission.learned = subject.learn(&all).learned();
    let has_answered = judgements.iter().any(|judgement| judgement.answered);
    let mut questions = Vec::new();
    for ((trial, judgement), ends) in all.iter().zip(judgements).zip(ends) {
        // A maze in the source that the program never gets to shows nothing.
        if ends.is_some() && !shows_its_maze(&judgement) && !judgement.answered && trial.recording.is_normal() {
            continue;
        }
        let mut run = Run { origin: Origin::Own, ..subject.write_down(trial, judgement) };
        run.credit.insert(Criterion::Bonus, Credit::Lost);
        if ends == Some(Ends::Moved) && is_right_until_ends_move && run.verdict != Verdict::Correct {
            doubt_the_ends(&mut run);
        }
        if let Some(same) = subject.class.cases.iter().find(|given| given.text == trial.case.text && !given.hidden) {
            run.name.clone_from(&same.name);
        }
        submission.cases.push(run);
    }
    if follows && submission.is_correct() {
        submission.cases.extend(doubt_about_size(subject, own, &all)?);
    }
    let handout = subject.class.handout;
    if !handout.is_original() && is_right_for_original(subject, &all) {
        original::name_the_mistake(&mut submission.cases, handout, true);
    }
    submission.doubts.extend(match has_answered {
        true => doubts::about_cases(&submission.cases),
        false => vec![doubts::unanswered(&mut submission.cases, &script.to_string(), subject.options.menu.is_none())],
    });
    if !follows {
        let why = match rebuilds {
            Ok(_) => "its output does not follow other mazes put in their place",
            Err(WhyNot::NoLiteral) => "they were not found in its source, to put others in their place",
            Err(WhyNot::NotBuilt) => "it does not build with others in their place",
            Err(WhyNot::TooSmall) => "they are too small for others of their size to show anything",
        };
        let searching = [Criterion::Solve, Criterion::Find, Criterion::Steps, Criterion::Result];
        suspend(&mut submission.cases, &searching, Credit::Earned);
        questions.push(format!("does it really search? Its mazes are hard-coded, and {why}"));
    }
    if opens_files(subject) {
        suspend(&mut submission.cases, &[Criterion::Bonus], Credit::Lost);
        questions
            .push("can it read a maze from a file? Its source opens one, but we found no way to give it ours".into());
    }
    submission
        .doubts
        .extend(questions.into_iter().map(|question| Doubt::about_submission(Reason::HardCoded, question)));
    Ok(true)
}

/// A program may fix its size along with its maze. So a wider one counts only as a question, and only if the
/// program draws it rightly and then searches it wrongly.
fn doubt_about_size(subject: &Subject, own: Own, others: &[Trial]) -> Result<Option<Run>> {
    let Some((case, recording)) = hard_coded::try_wider(&subject.program, subject.class.handout, own)? else {
        return Ok(None);
    };
    let mut all: Vec<_> = others.to_vec();
    let trial = Trial { case: &case, recording };
    all.push(trial.clone());
    let judgement = trial.judge(&subject.learn(&all));
    let is_at_fault =
        matches!(judgement.facts, Facts::Flat(facts) if facts.question == Fact::True && facts.search == Fact::False);
    let mut run = Run { origin: Origin::Own, ..subject.write_down(&trial, judgement) };
    run.suspend_losses();
    run.credit.insert(Criterion::Bonus, Credit::Lost);
    let question =
        "may it rely on its maze's size? It is right at that size, and draws a wider maze but searches it wrongly";
    (run.verdict, run.findings, run.note) = (Verdict::NeedsReview, Vec::new(), Some(question.into()));
    Ok(is_at_fault.then_some(run))
}

/// Makes these criteria pending wherever they have this credit.
fn suspend(runs: &mut [Run], criteria: &[Criterion], credit: Credit) {
    let credits = runs.iter_mut().flat_map(|run| &mut run.credit);
    credits
        .filter(|(criterion, had)| criteria.contains(criterion) && **had == credit)
        .for_each(|(_, had)| *had = Credit::Pending);
}

/// The search has been shown to work, so only the marks for finding the start and the target are at stake.
fn doubt_the_ends(run: &mut Run) {
    for (criterion, credit) in &mut run.credit {
        *credit = if *criterion == Criterion::Find { Credit::Pending } else { Credit::Excused };
    }
    let question =
        "does it look for the start and the target? It is right until they are moved, so they may be constants";
    (run.verdict, run.findings, run.note) = (Verdict::NeedsReview, Vec::new(), Some(question.into()));
}

fn is_right_for_original(subject: &Subject, trials: &[Trial]) -> bool {
    let cases: Vec<_> = trials.iter().map(|trial| trial.case.under(Handout::original(subject.class.kind()))).collect();
    let trials: Vec<_> =
        cases.iter().zip(trials).map(|(case, trial)| Trial { case, recording: trial.recording.clone() }).collect();
    judge_all(subject, &trials).iter().all(Judgement::is_right)
}

fn opens_files(subject: &Subject) -> bool {
    let opening = pattern!(
        r"\b(?:fopen|ifstream|FileReader|FileInputStream|new File\b|Files\.(?:read|lines|newBuff)|read_text)|(?:^|[^.\w])open\("
    );
    subject.program.sources().iter().any(|source| opening.is_match(source.text()))
}
