//! Merges sheets three ways: what a cell says, what its author saw, and what the results hold now.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use tiny_sort::stable::sort_by_key;

use super::edit::Edit;
use super::ledger::{Ledger, may_be_same};
use super::remarks::Remarks;
use super::scheme::Scheme;
use crate::results::{Amendment, Entry, Event, Field, Graded, Ruling, Subject, count, has_line};

/// Leaves out the rows that were filled in for code that their student never handed in, and all of a sheet of
/// which half are. Only a desk's sheet or a class's record can show this, since elsewhere the code may be forgotten.
pub fn of_this_class<'a>(
    edits: &'a [Edit],
    ledgers: &BTreeMap<String, Ledger>,
    is_record: bool,
    remarks: &mut Remarks,
) -> Vec<&'a Edit> {
    let is_foreign = |edit: &Edit| {
        let is_unknown = |own: &Ledger| {
            !own.codes.is_empty()
                && !own.codes.iter().chain(own.history.iter().map(|it| &it.code)).any(|code| *code == edit.code)
        };
        (is_record || edit.seen.stamp.is_some())
            && !edit.code.is_empty()
            && ledgers.get(&edit.name).is_some_and(is_unknown)
    };
    let mut kept = Vec::new();
    for sheet in edits.chunk_by(|one, other| one.sheet == other.sheet) {
        let all: BTreeSet<_> = sheet.iter().map(|edit| &edit.name).collect();
        let foreign: BTreeSet<_> =
            sheet.iter().filter(|edit| is_foreign(edit)).map(|edit| edit.name.as_str()).collect();
        let is_all_foreign = 2 * foreign.len() >= all.len();
        kept.extend(sheet.iter().filter(|edit| !is_all_foreign && !is_foreign(edit)));
        if !foreign.is_empty() {
            remarks.warnings.push(format!(
                "{} {} left out, as filled in for code that these results have never had, perhaps another class's: {}. \
                 To enter a row for today's code, empty its `code_hash`",
                sheet[0].sheet,
                if is_all_foreign { "is".into() } else { format!("has {}", count(foreign.len(), "submission")) },
                Vec::from_iter(foreign).join(", ")
            ));
        }
    }
    kept
}

/// One submission's part of a merge.
pub struct Merge<'a> {
    pub ledger: &'a mut Ledger,
    /// Oldest first.
    pub attempts: &'a [Graded],
    pub dropped: &'a BTreeSet<String>,
    pub scheme: &'a Scheme,
    pub remarks: &'a mut Remarks,
}

impl Merge<'_> {
    /// Gives an error for each pair of cells that disagree, where neither author saw the other's.
    pub fn all(&mut self, mut edits: Vec<&Edit>) -> Vec<String> {
        sort_by_key(&mut edits, |edit| edit.seen.stamp.as_ref().map_or(u64::MAX, |stamp| stamp.at));
        let (mut taken, mut errors) = (Vec::new(), Vec::new());
        for edit in &edits {
            match self.one(edit, &edits, &taken) {
                Ok(true) => taken.push(*edit),
                Ok(false) => {}
                Err(error) => errors.push(error.to_string()),
            }
        }
        errors
    }

    /// Says whether the cell was taken. `all` are the submission's cells in this command, and `taken` those so far.
    fn one(&mut self, edit: &Edit, all: &[&Edit], taken: &[&Edit]) -> Result<bool> {
        let Edit { name, seen, .. } = edit;
        let (field, place) = (edit.change.field(), edit.place());
        let code = if edit.code.is_empty() { self.ledger.latest_code().to_owned() } else { edit.code.clone() };
        let held = self.ledger.held(&field, &code, self.scheme).cloned();
        let own: Vec<_> = self.ledger.history.iter().filter(|event| is_by_author_of(event, edit)).collect();
        if is_merged(edit, &own) {
            self.note_if_since_changed(edit, held.as_ref());
            return Ok(false);
        }
        let said_before = own.last().map(|event| (event.said(), event.stamp.as_ref().map_or(0, |stamp| stamp.at)));
        // An author who has not reloaded the desk since their last entry was merged has still seen that entry.
        let base = match &said_before {
            Some((said, at)) if *at > seen.merged => said,
            _ => &seen.value,
        };
        let mut change = self.with_mazes(edit, &code)?;
        // A verdict on other mazes says nothing of these.
        let rival = held.as_ref().filter(|held| !is_on_fewer_mazes(held, &change));
        let now = rival.map(Entry::text).unwrap_or_default();
        let has_seen_it = seen.stamp.is_some() && now == *base;

        if field == Field::Comment {
            let others = all.iter().filter(|other| other.sheet != edit.sheet && other.change.field() == field);
            let others: Vec<_> = others.map(|other| other.change.text()).collect();
            let stays = |line: &str| match seen.stamp {
                Some(_) => !has_line(base, line),
                None => others.iter().any(|other| has_line(other, line)),
            };
            let is_new = |line: &str| seen.stamp.is_none() || !has_line(base, line);
            let text = merge_lines(&now, &change.text(), stays, is_new);
            change =
                if text.is_empty() { Amendment::Clear(Field::Comment) } else { Amendment::Set(Entry::Comment(text)) };
        } else if !has_seen_it && now != change.text() {
            if let Some(first) = taken.iter().rfind(|first| self.is_about_the_same(first, edit)) {
                let (there, one, other) = (first.place(), &first.change, &edit.change);
                bail!("{there} and {place} disagree about `{name}`: {one} in one, and {other} in the other");
            }
            if seen.stamp.is_some() {
                self.remarks.warnings.push(format!(
                    "{name}: {} in {place} is left out, since its author had not seen {}; \
                     they can choose at the desk",
                    edit.change,
                    self.last_word(&field)
                ));
                return Ok(false);
            }
        }
        if let Amendment::Set(entry) = &edit.change
            && !self.may_return(edit, entry, &change, held.as_ref(), said_before.is_some())
        {
            return Ok(false);
        }

        if let (Amendment::Set(Entry::Verdict(new)), Some(Entry::Verdict(old))) = (&mut change, &held)
            && new == old
        {
            new.mazes.get_or_insert_default().extend(old.mazes.iter().flatten().cloned());
        }
        let event = Event {
            // A bare `clear` withdraws an entry whichever code it was for.
            code: if edit.change.entry().is_some() { code } else { edit.code.clone() },
            said: Some(edit.change.text()).filter(|said| *said != change.text()),
            change,
            sheet: edit.sheet.clone(),
            stamp: seen.stamp.clone(),
        };
        let displaced = self.ledger.extend(vec![event], self.scheme);
        let (replaced, withdrawn): (Vec<_>, Vec<_>) = displaced.into_iter().partition(|it| it.new.is_some());
        self.remarks.displaced(name, &place, replaced);
        self.remarks.notes.extend(withdrawn.iter().map(|it| format!("{name}: {} is withdrawn by {place}.", it.old)));
        Ok(true)
    }

    /// A sheet from a spreadsheet does not say what its author saw. Under a new name it may be a stale copy, so it
    /// brings back no entry that has since lapsed or gone, and widens no verdict, unless it is plainly meant to.
    fn may_return(
        &mut self,
        edit: &Edit,
        entry: &Entry,
        change: &Amendment,
        held: Option<&Entry>,
        is_known: bool,
    ) -> bool {
        let (name, place) = (&edit.name, edit.place());
        let is_held = held.is_some_and(|held| held.includes(entry));
        if !self.ledger.has_had(entry) || is_held && !held.is_some_and(|held| is_on_fewer_mazes(held, change)) {
            return true;
        }
        let has_lapsed =
            !is_held && self.ledger.lapsed(self.ledger.latest_code(), self.scheme).iter().any(|it| it.entry == *entry);
        let last = self.last_word(&entry.field());
        let (returns, remark) =
            match edit.seen.stamp.is_some() || edit.seen.mazes.is_some() || is_known || edit.is_alone {
                _ if has_lapsed && !edit.code.is_empty() => (true, None),
                _ if has_lapsed => {
                    let advice = "enter it again at the desk, or in a new --export-manual";
                    (false, Some(format!("{entry} in {place} has lapsed, since the code has changed; {advice}")))
                }
                true => (true, held.is_none().then(|| format!("{entry} is back, from {place}, after {last}"))),
                false if is_held => (false, None),
                false => (
                    false,
                    Some(format!(
                        "{entry} in {place} is left out, since it was entered before and then replaced by {last}; \
                     to bring it back, give that row alone in a new sheet"
                    )),
                ),
            };
        self.remarks.warnings.extend(remark.map(|remark| format!("{name}: {remark}")));
        returns
    }

    fn note_if_since_changed(&mut self, edit: &Edit, held: Option<&Entry>) {
        let (Amendment::Set(entry), None) = (&edit.change, &edit.seen.stamp) else { return };
        let last = self.ledger.history.iter().rfind(|event| event.change.field() == entry.field());
        if !held.is_some_and(|held| held.includes(entry)) && last.is_some_and(|last| last.sheet != edit.sheet) {
            let (name, place, last) = (&edit.name, edit.place(), self.last_word(&entry.field()));
            self.remarks.notes.push(format!("{name}: {entry} in {place} was merged before, then replaced by {last}."));
        }
    }

    fn last_word(&self, field: &Field) -> String {
        match self.ledger.history.iter().rfind(|event| event.change.field() == *field) {
            Some(Event { change, sheet, .. }) if sheet.is_empty() => change.to_string(),
            Some(Event { change, sheet, .. }) => format!("{change} from {sheet}"),
            None => format!("that {field} is empty"),
        }
    }

    fn is_about_the_same(&self, one: &Edit, other: &Edit) -> bool {
        let is_override = |edit: &Edit| edit.change.entry().is_some_and(|entry| self.scheme.is_override(entry));
        one.change.field() == other.change.field()
            && (may_be_same(&one.code, &other.code) || !(is_override(one) || is_override(other)))
    }

    /// Its change, with a verdict tied to the mazes that its author saw, or else to those of the latest run.
    fn with_mazes(&mut self, edit: &Edit, code: &str) -> Result<Amendment> {
        let (mut change, name, place) = (edit.change.clone(), &edit.name, edit.place());
        let graded = self.attempts.iter().rfind(|graded| may_be_same(&graded.code, code));
        let is_unchecked = |entry: &Entry| {
            edit.code.is_empty() && graded.is_some_and(|graded| !graded.earlier) && !self.ledger.has_had(entry)
        };
        let Amendment::Set(entry) = &mut change else { return Ok(change) };
        let is_unchecked = self.scheme.is_override(entry) && is_unchecked(entry);
        if is_unchecked && self.attempts.iter().any(|graded| !may_be_same(&graded.code, code)) {
            let warning = format!("{place}: `{name}` has resubmitted, and {entry} is taken to be for the new code");
            self.remarks.warnings.push(warning);
        }
        let Entry::Verdict(ruling) = entry else { return Ok(change) };
        let has_subject = |graded: &Graded| match &ruling.on {
            Subject::Case(case) => self.dropped.contains(case) || graded.cases.iter().any(|run| run.name == *case),
            Subject::Doubt(reason) => graded.doubts.iter().any(|doubt| doubt.reason == *reason),
            Subject::AllDoubts => !graded.doubts.is_empty(),
        };
        if is_unchecked && !self.attempts.iter().any(has_subject) {
            // A doubt may have gone since the sheet was filled in, but this is a slip of the pen.
            if let on @ Subject::Case(_) = &ruling.on {
                bail!("{place}: `{name}` was not run on {on}");
            }
            self.remarks
                .warnings
                .push(format!("{place}: `{name}` has no such doubt; name a `case` to overrule the judge"));
        }
        ruling.mazes.clone_from(&edit.seen.mazes);
        graded.inspect(|graded| ruling.bind(&graded.cases, &graded.doubts));
        Ok(change)
    }
}

/// An author is a browser at the desk, or else a sheet's name.
fn is_by_author_of(event: &Event, edit: &Edit) -> bool {
    event.change.field() == edit.change.field()
        && match (&event.stamp, &edit.seen.stamp) {
            (Some(one), Some(other)) => one.by == other.by,
            (None, None) => event.sheet == edit.sheet,
            _ => false,
        }
}

/// Whether the cell says nothing that its author has not said already, in the events that are their `own`.
fn is_merged(edit: &Edit, own: &[&Event]) -> bool {
    let says_the_same = |event: &Event| event.said() == edit.change.text();
    match &edit.seen.stamp {
        Some(stamp) => own.iter().any(|event| {
            let at = event.stamp.as_ref().map_or(0, |stamp| stamp.at);
            at > stamp.at || at == stamp.at && says_the_same(event)
        }),
        None => own.last().is_some_and(|last| {
            let is_wider = |ruling: &Ruling| edit.seen.mazes.as_ref().is_some_and(|mazes| !is_within(mazes, ruling));
            says_the_same(last)
                && may_be_same(&last.code, &edit.code)
                && !matches!(last.change.entry(), Some(Entry::Verdict(ruling)) if is_wider(ruling))
        }),
    }
}

fn is_within(mazes: &BTreeSet<String>, ruling: &Ruling) -> bool {
    ruling.mazes.as_ref().is_none_or(|own| own.is_superset(mazes))
}

fn is_on_fewer_mazes(held: &Entry, change: &Amendment) -> bool {
    matches!((held, change), (Entry::Verdict(old), Amendment::Set(Entry::Verdict(Ruling { mazes: Some(mazes), .. })))
        if !is_within(mazes, old))
}

/// The lines of `now` that `said` has too or that stay, and then the new ones of `said`.
fn merge_lines(now: &str, said: &str, stays: impl Fn(&str) -> bool, is_new: impl Fn(&str) -> bool) -> String {
    let kept = now.lines().filter(|line| has_line(said, line) || stays(line));
    let added = said.lines().filter(|line| !has_line(now, line) && is_new(line));
    let merged = kept.chain(added).collect::<Vec<_>>().join("\n");
    // Where nobody else has had a hand in it, it keeps its author's order and blank lines.
    let is_all_theirs =
        merged.lines().all(|line| has_line(said, line)) && said.lines().all(|line| has_line(&merged, line));
    if is_all_theirs { said.into() } else { merged.trim().into() }
}
