//! Judges a program whose mazes are written into it: on those, and on others put in their place.

use anyhow::Result;

use super::shown::Shown;
use super::swap::{self, Ends, Swapped, WhyNot};
use crate::grade::conclude::{Account, conclude};
use crate::grade::examinee::{Examinee, Trial};
use crate::grade::menu::Search;
use crate::grade::series::Series;
use crate::grade::verdict::Observation;
use crate::grade::{fixed_text, other_inputs, repeat};
use crate::judge::{Caveat, Fact, Facts};
use crate::maze::{Criterion, Handout};
use crate::pattern::pattern;
use crate::read::{Reading, Wording};
use crate::results::{Doubt, Graded, Origin, Reason};

/// Says whether the program is of this sort, and if so fills in the submission.
pub fn examine(examinee: &mut Examinee, search: &Search, submission: &mut Graded) -> Result<bool> {
    let shown = Shown::find(examinee, search)?;
    let rebuilds = swap::try_others(examinee, &shown)?;
    let own = shown.trials();
    let swapped = followed(examinee, &own, rebuilds.as_deref().unwrap_or_default());
    if own.is_empty() && swapped.is_empty() {
        return Ok(false);
    }
    let rounds: Vec<_> = own.iter().map(|_| None).chain(swapped.iter().map(|&(_, round)| Some(round))).collect();
    let trials = own.into_iter().chain(swapped.into_iter().map(|(trial, _)| trial)).collect();
    let series = Series::of(examinee, shown.dialogue.script(), trials, 0);
    let typed = &examinee.class.lessons[1];
    let is_steady =
        repeat::is_steady(examinee, &series, |index| Some((rounds[index].map_or(&[][..], |it| &it.edits), typed)))?;

    let (mut caveats, mut questions) = (vec![Caveat::HardCoded], Vec::new());
    if rounds.iter().any(Option::is_some) {
        // It has been seen to search.
    } else if fixed_text::is_all_it_does(examinee.program.sources(), &shown.recording.stdout) {
        caveats.push(Caveat::Recited);
    } else {
        let why = match rebuilds {
            Ok(_) => "its output does not follow other mazes put in their place",
            Err(WhyNot::NoLiteral) => "they were not found in its source, to put others in their place",
            Err(WhyNot::NotBuilt) => "it does not build with others in their place",
            Err(WhyNot::TooSmall) => "they are too small for others of their size to show anything",
        };
        caveats.push(Caveat::MayBeRecited);
        questions.push(format!("does it really search? Its mazes are hard-coded, and {why}"));
    }
    if opens_files(examinee) && !examinee.class.unasked.contains(&Criterion::Bonus) {
        caveats.push(Caveat::MayReadFiles);
        questions
            .push("can it read a maze from a file? Its source opens one, but we found no way to give it ours".into());
    }

    let has_moved_ends = |index: usize| rounds[index].is_some_and(|round| round.ends == Ends::Moved);
    let is_right_until_ends_move =
        series.judgements.iter().enumerate().all(|(index, it)| it.is_right() || has_moved_ends(index));
    let observations = series.cases().enumerate().map(|(index, (trial, judgement))| {
        let (mut judgement, mut caveats) = (judgement.clone(), caveats.clone());
        if has_moved_ends(index) && is_right_until_ends_move && !judgement.is_right() {
            let question =
                "does it look for the start and the target? It is right until they are moved, so they may be constants";
            (judgement.answered, judgement.findings, judgement.doubt) = (true, Vec::new(), Some(question.into()));
            caveats.insert(0, Caveat::EndsMayBeConstants);
        }
        Observation { trial: trial.clone(), judgement, origin: Origin::Own, caveats }
    });
    let handout = examinee.class.handout;
    let is_last_years = !handout.is_original() && !series.is_right() && is_right_for_original(examinee, &series);
    let misreading = is_last_years.then(|| other_inputs::for_original(handout));
    let observations = observations.collect();
    conclude(
        examinee,
        Account { series: &series, observations, misreading, is_steady, known_mazes_only: None },
        submission,
    );

    let script = if series.script.0.is_empty() { "nothing is typed".into() } else { series.script.to_string() };
    submission.how.push(format!("menu: {script}"));
    submission
        .doubts
        .extend(questions.into_iter().map(|question| Doubt::about_submission(Reason::HardCoded, question)));
    Ok(true)
}

/// The runs in which a program is seen to work on a maze that was put into it. What it does with one that it does not
/// show as we wrote it is our doing, so that counts only if it is right for the maze that it does show.
fn followed<'a>(examinee: &Examinee, own: &[Trial<'a>], rounds: &'a [Swapped]) -> Vec<(Trial<'a>, &'a Swapped)> {
    let trial = |round: &'a Swapped, case| Trial::new(case, round.recording.clone());
    let written = rounds.iter().flat_map(|round| round.cases.iter().map(move |case| trial(round, case)));
    let all: Vec<_> = own.iter().cloned().chain(written).collect();
    if all.len() == own.len() {
        return Vec::new();
    }
    let wording = examinee.learn(&all);
    let facts = |trial: &Trial| match examinee.judge(trial, &wording).facts {
        Facts::Flat(facts) => (facts.reads_maze, facts.question),
        Facts::Layered(_) => (Fact::Unknown, Fact::Unknown),
    };
    let never_draws_question =
        all.iter().all(|trial| facts(trial).1 != Fact::True) && own.iter().any(|trial| facts(trial).1 != Fact::True);
    let mut followed = Vec::new();
    for (round, index) in rounds.iter().flat_map(|round| (0..round.cases.len()).map(move |index| (round, index))) {
        let (written, printed) =
            (trial(round, &round.cases[index]), round.printed.get(index).map(|case| trial(round, case)));
        let is_as_written =
            matches!(facts(&written), (Fact::True, question) if question != Fact::False || never_draws_question);
        let is_new = |trial: &Trial| own.iter().all(|own| own.case.text != trial.case.text);
        let printed = printed.filter(|printed| is_new(printed) && examinee.judge(printed, &wording).is_right());
        followed.extend(if is_as_written { Some(written) } else { printed }.map(|trial| (trial, round)));
    }
    // It may draw whatever maze it has, and then print a fixed text.
    let is_right_on_own = !own.is_empty() && own.iter().all(|trial| examinee.judge(trial, &wording).is_right());
    let searches = |(trial, round): &(Trial, &Swapped)| {
        round.ends == Ends::Kept
            && (!is_right_on_own
                || examinee.judge(trial, &wording).is_right()
                || tells_other_steps(trial, own, &wording))
    };
    if followed.iter().any(searches) { followed } else { Vec::new() }
}

/// Whether its steps on a maze that was swapped in are not just those that it prints for one of its own.
fn tells_other_steps(swapped: &Trial, own: &[Trial], wording: &Wording) -> bool {
    let Reading::Flat(swapped) = wording.read(swapped.sample()) else { return false };
    let is_repeated =
        |own: &Trial| matches!(wording.read(own.sample()), Reading::Flat(own) if swapped.repeats_steps_of(&own));
    !swapped.steps.is_empty() && !own.iter().any(is_repeated)
}

fn is_right_for_original(examinee: &Examinee, series: &Series) -> bool {
    let cases: Vec<_> = series.trials.iter().map(|trial| trial.case.under(Handout::FLAT)).collect();
    let trials = cases.iter().zip(&series.trials).map(|(case, trial)| Trial { case, ..trial.clone() });
    Series::of(examinee, series.script.clone(), trials.collect(), 0).is_right()
}

fn opens_files(examinee: &Examinee) -> bool {
    let opening = pattern!(
        r"\b(?:fopen|ifstream|FileReader|FileInputStream|new File\b|Files\.(?:read|lines|newBuff)|read_text)|(?:^|[^.\w])open\("
    );
    examinee.program.sources().iter().any(|source| opening.is_match(source.text()))
}
