//! How a program says that it reached the target, or that there is no way there.
//!
//! A line that is printed only where there is no way is its "no solution", and the other way about.

use std::collections::HashSet;

use super::steps::sentence::Sentence;
use crate::pattern::pattern;
use crate::read::Seen;
use crate::read::output::{Output, mentions, shorten};
use crate::read::tally::Tally;

/// A template, and whether its number is a nought.
type Form = (String, bool);

/// A line outside the pictures.
pub struct Remark<'a> {
    pub sentence: Sentence,
    pub text: &'a str,
    pub is_step: bool,
    /// Whether it comes as the steps end, or after them.
    pub is_late: bool,
    /// Whether it may instead be the heading of the next maze.
    pub may_be_heading: bool,
}

impl Remark<'_> {
    fn form(&self) -> Form {
        (self.sentence.template.clone(), self.sentence.says_nought)
    }
}

#[derive(Default)]
pub struct Endings {
    /// Over the true searches.
    seen: Tally<Form>,
    /// The forms that are also printed before the end, as steps and menus are.
    ordinary: HashSet<Form>,
}

impl Endings {
    /// Takes in what was printed for a search that is known to be true.
    pub fn learn(&mut self, reaches_target: bool, remarks: &[Remark]) {
        self.seen.add(reaches_target, remarks.iter().map(Remark::form));
        let late: HashSet<_> = remarks.iter().filter(|remark| remark.is_late).map(Remark::form).collect();
        let is_ordinary = |remark: &&Remark| !remark.is_late && (remark.is_step || late.contains(&remark.form()));
        self.ordinary.extend(remarks.iter().filter(is_ordinary).map(Remark::form));
    }

    fn counts(&self, form: &Form) -> [usize; 2] {
        [false, true].map(|reaches_target| self.seen.count(reaches_target, form))
    }

    fn is_sign_of(&self, reaches_target: bool, form: &Form) -> bool {
        self.seen.is_sign_of(reaches_target, form) && !self.ordinary.contains(form)
    }

    fn signs_of(&self, reaches_target: bool) -> impl Iterator<Item = &Form> {
        self.seen.things().filter(move |form| self.is_sign_of(reaches_target, form))
    }

    /// A step says no more than any other, unless it has a word or a symbol of its own.
    fn is_plain_step(&self, remark: &Remark) -> bool {
        let is_usual =
            |word: &str| self.seen.things().any(|form| self.seen.count(true, form) > 0 && form.0.contains(word));
        let mut words = pattern!(r"[[:alpha:]]+|[^[:ascii:]]").find_iter(&remark.sentence.template);
        remark.is_step && words.all(|word| is_usual(word.as_str()))
    }

    /// The line that says that there is no solution.
    pub fn gives_up(&self, remarks: &[Remark], output: &Output, is_solvable: bool) -> Seen<usize> {
        let has_own_sign = self.signs_of(false).next().is_some();
        let says_so = |remark: &&Remark| {
            let form = remark.form();
            let is_furniture = self.ordinary.contains(&form) || (has_own_sign && !self.counts(&form).contains(&0));
            let is_in_place = remark.is_late && !(is_solvable && (remark.may_be_heading || remark.is_step));
            // A count beside it may happen to be nought.
            let is_sign = self.is_sign_of(false, &form) || self.is_sign_of(false, &(form.0.clone(), false));
            let is_learned = is_sign && (is_in_place || !is_solvable) && !self.is_plain_step(remark);
            is_learned || (is_in_place && !is_furniture && denies(remark.text, output))
        };
        let doubt = |remark: &Remark| {
            Seen::Doubtful(format!("does `{}` say that there is no solution?", shorten(remark.text.trim(), 60)))
        };
        if let Some(remark) = remarks.iter().rfind(says_so) {
            // After a true search that reaches the target, such words may well be about something else.
            let [unsolved, solved] = self.counts(&remark.form());
            let is_exchanged = self.seen.has_contrast() && unsolved == 0;
            let is_sure = !is_solvable || solved == 0 || is_exchanged || is_handouts_verdict(remark.text);
            return if is_sure { Seen::Certain(remark.sentence.line) } else { doubt(remark) };
        }
        let may_say_so = |remark: &&Remark| {
            let form = remark.form();
            let is_unexplained = !remark.is_step || (self.seen.has_contrast() && !self.is_plain_step(remark));
            remark.is_late && is_unexplained && self.counts(&form)[1] == 0 && !self.ordinary.contains(&form)
        };
        remarks.iter().rfind(may_say_so).filter(|_| !is_solvable).map_or(Seen::Absent, doubt)
    }

    /// The line that says that the target was reached. `is_denied` says that another says the opposite.
    pub fn arrives(&self, remarks: &[Remark], output: &Output, is_denied: bool) -> Option<usize> {
        let says_so = |remark: &&Remark| {
            let form = remark.form();
            let is_known = (!self.seen.has_contrast() || self.counts(&form)[0] == 0)
                && !self.ordinary.contains(&form)
                && affirms(remark.text, output);
            let is_sure = !is_denied || remark.is_step;
            self.is_sign_of(true, &form) || (is_known && is_sure && !remark.may_be_heading)
        };
        remarks.iter().filter(|remark| remark.is_late).find(says_so).map(|remark| remark.sentence.line)
    }

    /// Only what was printed for several mazes is quoted, so that it cannot be part of one.
    pub fn learned(&self) -> impl Iterator<Item = String> {
        [(true, "the target is reached"), (false, "there is no solution")].into_iter().filter_map(
            |(reaches_target, meaning)| {
                let signs =
                    self.signs_of(reaches_target).filter(|form| self.counts(form)[usize::from(reaches_target)] > 1);
                let (template, _) =
                    signs.min_by_key(|(template, is_nought)| (*is_nought, template.contains('N'), template.len()))?;
                Some(format!("`{template}` says that {meaning}"))
            },
        )
    }
}

/// One of the two lines with which the handout ends a search that finds no way.
pub fn is_handouts_last_word(text: &str) -> bool {
    is_handouts_verdict(text) || pattern!(r"(?i)^\W*no possible move, cannot backtrack anymore\W*$").is_match(text)
}

/// The second of them. The first tells of the stack alone.
fn is_handouts_verdict(text: &str) -> bool {
    pattern!(r"(?i)^\W*no solution\W*$").is_match(text)
}

fn denies(text: &str, output: &Output) -> bool {
    let text = text.to_lowercase();
    let is_exhausted =
        pattern!(r"(?:cannot|can't|unable to) (?:backtrack|go back)|stack (?:is )?empty").is_match(&text);
    let is_on_offer = pattern!(r"^\W*\w[)\]] ").is_match(&text);
    !is_on_offer && (is_exhausted || output.says_no_path(&text).is_some())
}

fn affirms(text: &str, output: &Output) -> bool {
    let text = text.to_lowercase();
    let says_it = pattern!(
        r"\b(?:goal ?!|(?:solved|success)\W*$|(?:goal|target|exit|path|solution) (?:is |was )?(?:found|reached)|(?:found|reached) the (?:goal|target|exit))"
    );
    // What follows a colon may be "no" in any language.
    let is_qualified = pattern!(r"\b(?:not|no|never|false|if)\b|n't|(?:found|reached) *[:=?]|: *$").is_match(&text);
    (says_it.is_match(&text) && !is_qualified) || mentions(&text, &output.phrases.goal)
}
