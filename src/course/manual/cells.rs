//! What one cell of a sheet says.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use strum::VariantArray;

use crate::course::names::Names;
use crate::course::table::{NOT_UTF8, key, number};
use crate::mark::Seen;
use crate::pattern::pattern;
use crate::results::{Amendment, Decision, Entry, Field, Reason, RubricItem, Ruling, Subject};

/// An empty cell changes nothing, so it takes a word to withdraw an earlier entry.
fn is_clear(text: &str) -> bool {
    text.eq_ignore_ascii_case("clear")
}

/// Drops the apostrophe that keeps a spreadsheet from taking a text for a formula or a number.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

pub fn submission<'a>(typed: &str, names: &'a Names) -> Result<&'a str> {
    names.find(&[typed, unguarded(typed)]).map_err(|error| match typed {
        "" => anyhow!("this row has no name"),
        _ if typed.contains(char::REPLACEMENT_CHARACTER) => anyhow!(NOT_UTF8),
        _ => error,
    })
}

/// By `seen_key`.
pub fn seen(text: &str) -> Result<BTreeMap<String, Seen>> {
    let parsed = if text.is_empty() { Ok(BTreeMap::new()) } else { serde_json::from_str(text) };
    parsed.map_err(|_| anyhow!("`seen` is not as it was written; leave that column as it is, or empty the cell"))
}

pub fn seen_key(field: &Field) -> String {
    let (kind, on) = field.key();
    format!("{kind}:{on}")
}

pub fn marks(text: &str, RubricItem { name, out_of, .. }: &RubricItem) -> Result<Amendment> {
    if is_clear(text) {
        return Ok(Amendment::Clear(Field::Marks(name.clone())));
    }
    let fraction = text.split_once('/').filter(|(_, maximum)| number(maximum.trim()) == Some(*out_of));
    let digits = fraction.map_or(text, |(marks, _)| marks.trim());
    ensure!(
        !may_be_thousands(digits),
        "`{text}` for `{name}` is ambiguous, as it may be thousands; give it with two decimals at most"
    );
    let marks = number(digits).filter(|marks| marks <= out_of);
    let marks = marks.with_context(|| format!("`{text}` is not a mark for `{name}`, which takes 0 to {out_of}"))?;
    Ok(Amendment::Set(Entry::Marks { criterion: name.clone(), marks }))
}

fn may_be_thousands(digits: &str) -> bool {
    pattern!(r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$").is_match(digits)
}

/// `about` is the criterion that a row of the long form is about.
pub fn comment(text: &str, about: Option<&RubricItem>) -> Result<Amendment> {
    let text = unguarded(text).replace("\r\n", "\n");
    ensure!(!text.contains(char::REPLACEMENT_CHARACTER), NOT_UTF8);
    ensure!(number(&text).is_none(), "the comment is only the number {text}; is it in the wrong column?");
    Ok(match about {
        Some(item) => Amendment::Set(Entry::Comment(format!("{}: {text}", item.name))),
        None if is_clear(&text) => Amendment::Clear(Field::Comment),
        None => Amendment::Set(Entry::Comment(text)),
    })
}

/// The column only shows what the site said, so anything else in it would be lost.
pub fn check_lateness(text: &str) -> Result<()> {
    let is_ours = text.is_empty() || text.ends_with("late");
    ensure!(is_ours, "`late` changes no marks, so `{text}` would be lost; give a penalty under `adjust`");
    Ok(())
}

pub fn adjust(text: &str) -> Result<Amendment> {
    if is_clear(text) {
        return Ok(Amendment::Clear(Field::Adjust));
    }
    let plain = unguarded(text).replace(['−', '–'], "-").replace(char::is_whitespace, "");
    ensure!(!may_be_thousands(&plain), "`{text}` for `adjust` is ambiguous; give it with two decimals at most");
    let adjust = plain.replace(',', ".").parse().map_err(|why| anyhow!("`{text}` is not an adjustment: {why}"))?;
    Ok(Amendment::Set(Entry::Adjust(adjust)))
}

/// A case is the narrower of the two, so it wins if a row has both.
pub fn subject(case: &str, doubt: &str) -> Result<Subject> {
    Ok(match (unguarded(case), doubt) {
        ("", "") => Subject::AllDoubts,
        ("", _) => {
            let reason = Reason::VARIANTS.iter().find(|reason| key(&reason.to_string()) == key(doubt));
            Subject::Doubt(*reason.with_context(|| {
                let known: Vec<_> = Reason::VARIANTS.iter().map(Reason::to_string).collect();
                format!("unknown doubt `{doubt}`, expected one of {}", known.join(", "))
            })?)
        }
        (case, _) => Subject::Case(case.into()),
    })
}

pub fn verdict(text: &str, on: Subject) -> Result<Amendment> {
    let verdict = match key(text).as_str() {
        _ if is_clear(text) => return Ok(Amendment::Clear(Field::Verdict(on))),
        "correct" | "right" => Decision::Correct,
        "wrong" | "incorrect" => Decision::Wrong,
        _ => bail!("`{text}` is not a verdict, expected correct, wrong or clear"),
    };
    Ok(Amendment::Set(Entry::Verdict(Ruling { on, verdict, mazes: None })))
}
