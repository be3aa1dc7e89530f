//! Finds a submission by the name that a person typed.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, bail};

use super::migrate::names_today;
use crate::results::Delivery;

#[derive(Clone, Default)]
pub struct Names {
    by_key: HashMap<String, Vec<String>>,
    /// Names that no submission has now, each with the one that it stands for.
    others: HashMap<String, String>,
}

impl Names {
    pub fn new(names: &[String]) -> Self {
        let mut by_key = HashMap::<_, Vec<_>>::new();
        BTreeSet::from_iter(names).into_iter().for_each(|name| by_key.entry(key(name)).or_default().push(name.clone()));
        Self { by_key, others: HashMap::new() }
    }

    pub fn with_others<'a>(self, others: impl Iterator<Item = (&'a String, &'a String)>) -> Self {
        Self { others: others.map(|(other, name)| (other.clone(), name.clone())).collect(), ..self }
    }

    /// Those that differ from this one at most in letter case, or in the spaces around them.
    pub fn alike(&self, name: &str) -> &[String] {
        self.by_key.get(&key(name)).map_or(&[], Vec::as_slice)
    }

    fn exactly(&self, name: &str) -> Option<&str> {
        self.alike(name).iter().find(|other| *other == name).map(String::as_str)
    }

    /// `spellings` are the ways to read what was typed, the likeliest first.
    pub fn find(&self, spellings: &[&str]) -> Result<&str> {
        if let Some(exact) = spellings.iter().find_map(|typed| self.exactly(typed)) {
            return Ok(exact);
        }
        if let Some(name) = spellings.iter().find_map(|typed| self.others.get(*typed)) {
            return Ok(name);
        }
        let mut alike: Vec<_> = spellings.iter().flat_map(|typed| self.alike(typed)).map(String::as_str).collect();
        if alike.is_empty() {
            alike.extend(spellings.iter().flat_map(|typed| names_today(typed)).filter_map(|name| self.exactly(&name)));
        }
        alike.sort_unstable();
        alike.dedup();
        match alike[..] {
            [name] => Ok(name),
            [one, other, ..] => bail!("`{}` could be `{one}` or `{other}`", spellings[0]),
            [] => bail!("no submission is named `{}`", spellings[0]),
        }
    }
}

fn key(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Which of `names` a name on the command line means: that one itself, or the one that was `delivered` for the
/// student on the roster who has this login or name.
pub fn one_of<'a>(
    typed: &str,
    delivered: impl Iterator<Item = (&'a str, &'a Delivery)>,
    names: &[String],
) -> Result<String> {
    let is_meant = |label: &String| {
        let (name, login) = label.strip_suffix(')').and_then(|label| label.rsplit_once(" (")).unwrap_or((label, label));
        [name, login].map(key).contains(&key(typed))
    };
    let theirs = delivered.filter(|(_, delivery)| delivery.students.iter().any(is_meant));
    let theirs: Vec<_> = theirs.map(|(name, _)| name).collect();
    match (Names::new(names).find(&[typed]), &theirs[..]) {
        (Ok(name), _) | (Err(_), &[name]) => Ok(name.into()),
        (Err(_), [one, other, ..]) => bail!("`{typed}` could be `{one}` or `{other}`"),
        (Err(error), []) => Err(error),
    }
}
