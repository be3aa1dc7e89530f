//! Finds what to type into a program, by trying the keys that it offers and seeing what works.

use std::collections::HashSet;

use anyhow::Result;

use super::cases::Case;
use super::dialogue::Dialogue;
use super::examinee::{Examinee, RunMode, Trial};
use crate::judge::Progress;
use crate::process::script::{CASE, MAZE};
use crate::process::{Ending, Recording};
use crate::read::menu::{Offer, Role, names_a_file, offers};
use crate::read::output::Output;
use crate::read::shape::{Shape, shape};

const MAX_ATTEMPTS: usize = 80;
/// Once a script works but is not right, so many more are tried in case one does better.
const MORE_ATTEMPTS: usize = 10;
const MAX_TIMEOUTS: usize = 3;
const MAX_WORDS: usize = 6;
/// A program whose output is the same for so many scripts is not listening.
const DEAF_AFTER: usize = 7;
const MENU_LINES: usize = 6;
/// For prompts that offer no key: "Press Enter", "How many mazes?", "Your name?", "Ready?".
const GUESSES: [&str; 3] = ["", "1", "y"];

pub struct Attempt<'a> {
    pub dialogue: Dialogue,
    pub trial: Trial<'a>,
    pub progress: Progress,
}

/// Every script that was tried on one maze, and the keys that the program offered meanwhile.
pub struct Search<'a> {
    pub attempts: Vec<Attempt<'a>>,
    pub offers: Vec<Offer>,
    case: &'a Case,
    mode: RunMode,
    lines_seen: HashSet<Shape>,
    /// Scripts yet to try, each with how unlikely it is.
    waiting: Vec<(usize, Dialogue)>,
}

impl<'a> Search<'a> {
    /// A script that a person set is the only one tried.
    pub fn run(examinee: &mut Examinee, case: &'a Case, mode: RunMode) -> Result<Self> {
        let (attempts, offers, lines_seen, waiting) = Default::default();
        let mut search = Self { attempts, offers, case, mode, lines_seen, waiting };
        if let Some(script) = &examinee.options.menu {
            search.mode = RunMode::Quick;
            search.attempt(examinee, Dialogue::of(script, &[]))?;
            search.attempts[0].dialogue = Dialogue::of(script, &search.offers);
            return Ok(search);
        }
        search.attempt(examinee, Dialogue::default().then([MAZE]))?;
        if search.best().progress < Progress::Right {
            search.explore(examinee)?;
        }
        search.find_farewell(examinee)?;
        Ok(search)
    }

    /// Where nothing works, the script that the labels suggest gives a person the most to look at.
    fn best_at(&self) -> usize {
        let rank = |index: usize| {
            let Attempt { dialogue, trial, progress } = &self.attempts[index];
            let is_suggested =
                dialogue.input_at().is_some() && matches!(self.role(dialogue), Some(Role::Optimal | Role::Solve));
            let ends_well = *progress > Progress::Answers && trial.recording.is_normal();
            (*progress, ends_well, is_suggested && *progress < Progress::Works, std::cmp::Reverse(index))
        };
        (0..self.attempts.len()).max_by_key(|&index| rank(index)).expect("one script is always tried")
    }

    pub fn best(&self) -> &Attempt<'a> {
        &self.attempts[self.best_at()]
    }

    pub fn into_best(mut self) -> (Attempt<'a>, Vec<Offer>) {
        (self.attempts.swap_remove(self.best_at()), self.offers)
    }

    fn role(&self, dialogue: &Dialogue) -> Option<Role> {
        self.offers.iter().find(|offer| Some(offer.key.as_str()) == dialogue.choice())?.role
    }

    /// Says whether the program printed any line unlike all that it had before.
    fn attempt(&mut self, examinee: &mut Examinee, dialogue: Dialogue) -> Result<bool> {
        let trial = examinee.run(self.case, &dialogue.script(), self.mode)?;
        let known = self.lines_seen.len();
        self.lines_seen.extend(examinee.output(&trial.recording).lines.iter().map(|line| shape(line)));
        let is_new = self.lines_seen.len() > known;
        for offer in if is_new { examinee.offers(&trial.recording) } else { Vec::new() } {
            if self.offers.iter().all(|known| known.key != offer.key) {
                self.offers.push(offer);
            }
        }
        let same = self.attempts.iter().find(|other| other.trial.recording.stdout == trial.recording.stdout);
        let progress = same.map_or_else(|| examinee.judge_alone(&trial).progress, |same| same.progress);
        examinee.has_answered |= progress >= Progress::Estimates;
        self.attempts.push(Attempt { dialogue, trial, progress });
        Ok(is_new)
    }

    /// The likeliest script first. One that shows something new is carried further before one that does not.
    fn explore(&mut self, examinee: &mut Examinee) -> Result<()> {
        let Recording { stdout, typed, typed_at, .. } = &*self.attempts[0].trial.recording;
        let opening = typed_at.get(1).and_then(|&end| stdout.get(..end)).unwrap_or(stdout);
        let opens_with_menu = offers(&Output::new(opening, true, &examinee.class.phrases).lines).len() > 1;
        let took_the_maze = typed_at.len() == typed.len() && !opens_with_menu;
        self.waiting.push((if took_the_maze { 5 } else { 0 }, Dialogue::default()));
        self.follow(examinee, 0, if took_the_maze { 0 } else { 2 });
        let mut most = MAX_ATTEMPTS;
        while self.attempts.len() < most && !self.is_hopeless() && self.best().progress < Progress::Right {
            let Some(next) = (0..self.waiting.len()).min_by_key(|&index| self.waiting[index].0) else { break };
            let (odds, mut dialogue) = self.waiting.remove(next);
            let quit = self.keys(Some(Role::Quit)).next().filter(|_| !dialogue.words.is_empty());
            dialogue.farewell = quit.map(String::from).into_iter().collect();
            let is_new = self.attempt(examinee, dialogue)?;
            if is_new
                || self
                    .attempts
                    .last()
                    .is_some_and(|last| last.dialogue.input_at() == last.dialogue.words.len().checked_sub(1))
            {
                self.follow(examinee, self.attempts.len() - 1, odds + if is_new { 0 } else { 4 });
            }
            if self.best().progress >= Progress::Estimates && self.best().progress != Progress::Knows {
                most = most.min(self.attempts.len() + MORE_ATTEMPTS);
            }
        }
        Ok(())
    }

    fn keys(&self, role: Option<Role>) -> impl DoubleEndedIterator<Item = &str> {
        self.offers.iter().filter(move |offer| offer.role == role).map(|offer| offer.key.as_str())
    }

    fn is_hopeless(&self) -> bool {
        let recordings = || self.attempts.iter().map(|attempt| &attempt.trial.recording);
        let is_deaf = || {
            let first = shape(&self.attempts[0].trial.recording.stdout);
            recordings().all(|recording| recording.is_normal() && shape(&recording.stdout) == first)
        };
        // One that ends at a menu may have left at the maze's first word, before any key was typed.
        let awaits_key = || {
            let last_lines = self.attempts[0].trial.recording.stdout.lines().rev().take(MENU_LINES);
            let keys = offers(&Vec::from_iter(last_lines.map(String::from)));
            let is_key = |word: &String| keys.iter().any(|offer| offer.key == *word);
            keys.len() > 1 && !self.attempts.iter().any(|attempt| attempt.dialogue.words.first().is_some_and(is_key))
        };
        recordings().filter(|recording| recording.ending == Ending::Timeout).count() >= MAX_TIMEOUTS
            || (self.attempts.len() >= DEAF_AFTER && is_deaf() && !awaits_key())
    }

    /// Queues whatever could be typed after one attempt's words.
    fn follow(&mut self, examinee: &Examinee, attempt: usize, odds: usize) {
        let Attempt { dialogue, trial, .. } = &self.attempts[attempt];
        let so_far = Dialogue { farewell: Vec::new(), ..dialogue.clone() };
        let guesses = GUESSES.map(|key| (Offer { key: key.into(), role: None, names_a_file: false }, 4));
        let offers = examinee.offers(&trial.recording).into_iter().map(|offer| (offer, 0)).chain(guesses);
        let mut next = Vec::new();
        if so_far.input_at().is_none() {
            let asks_for_file = names_a_file(&trial.recording.stdout);
            next.extend([(0, so_far.then([MAZE])), (if asks_for_file { 0 } else { 2 }, so_far.then([CASE]))]);
        }
        for (Offer { key, role, names_a_file }, guessed) in offers {
            if so_far.input_at().is_some() {
                next.push((guessed + odds_after_maze(role), so_far.then([key.as_str()])));
                continue;
            }
            let odds = guessed + odds_before_maze(role);
            let (typed, named) = if names_a_file { (odds + 2, odds) } else { (odds, odds + 3) };
            next.extend([
                (typed, so_far.then([&key, MAZE])),
                (named, so_far.then([&key, CASE])),
                (odds + 3, so_far.then([key.as_str()])),
            ]);
            // A command takes its argument on the same line.
            next.extend((names_a_file && key.len() > 1).then(|| (odds + 1, so_far.then([&*format!("{key} {CASE}")]))));
        }
        for (more, dialogue) in next {
            let mut known =
                self.waiting.iter().map(|(_, other)| other).chain(self.attempts.iter().map(|other| &other.dialogue));
            if dialogue.words.len() <= MAX_WORDS && known.all(|other| other.words != dialogue.words) {
                self.waiting.push((odds + more + 1, dialogue));
            }
        }
    }

    /// A program that is never told to quit may crash or loop when its input ends. That costs no marks, but it is slow.
    fn find_farewell(&mut self, examinee: &mut Examinee) -> Result<()> {
        const MAX_FAREWELLS: usize = 10;
        let Attempt { dialogue, trial, progress } = self.best();
        if *progress <= Progress::Answers || trial.recording.is_normal() {
            return Ok(());
        }
        let keys: Vec<_> = self.keys(Some(Role::Quit)).chain(self.keys(None).rev()).chain(["0", "n", "q"]).collect();
        let mut farewells: Vec<_> = keys.iter().map(|&key| vec![key.to_owned()]).collect();
        farewells.insert(1, vec![String::new(), keys[0].into()]);
        farewells.retain(|farewell| *farewell != dialogue.farewell);
        let (words, mut timeouts) = (dialogue.words.clone(), 0);
        for farewell in farewells.into_iter().take(MAX_FAREWELLS) {
            self.attempt(examinee, Dialogue { words: words.clone(), farewell })?;
            timeouts +=
                usize::from(self.attempts.last().is_some_and(|last| last.trial.recording.ending == Ending::Timeout));
            if self.best().trial.recording.is_normal() || timeouts >= MAX_TIMEOUTS {
                break;
            }
        }
        Ok(())
    }
}

fn odds_before_maze(role: Option<Role>) -> usize {
    match role {
        Some(Role::Load) => 0,
        None | Some(Role::Optimal | Role::Solve) => 2,
        Some(Role::Suboptimal | Role::Sample) => 3,
        Some(Role::Estimate | Role::ShowPath | Role::Prepare) => 5,
        Some(Role::Quit) => 12,
    }
}

fn odds_after_maze(role: Option<Role>) -> usize {
    match role {
        Some(Role::Optimal) => 0,
        Some(Role::Solve) => 1,
        None | Some(Role::Prepare | Role::ShowPath) => 2,
        Some(Role::Suboptimal) => 3,
        Some(Role::Estimate) => 4,
        Some(Role::Load | Role::Sample) => 6,
        Some(Role::Quit) => 12,
    }
}
