//! The `[rubric]` tables of `mazegrade.toml`.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use tiny_sort::stable::sort_by_key;
use toml::Spanned;

use crate::cases::Globs;
use crate::mark;
use crate::results::{Group, Kind, RubricItem};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RubricSettings {
    flat: Changes,
    layered: Changes,
}

#[derive(Default)]
struct Changes {
    /// New marks for the handout's criteria.
    marks: Vec<(Spanned<String>, Worth)>,
    /// New criteria have a table of their own, so that a typo makes none.
    manual: BTreeMap<String, Worth>,
    groups: Vec<(Spanned<String>, Share)>,
}

#[derive(Deserialize)]
#[serde(try_from = "toml::Value")]
struct Worth(f64);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Share {
    share: f64,
    #[serde(default)]
    all_or_nothing: bool,
}

impl TryFrom<toml::Value> for Worth {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let marks = value.try_into().ok().filter(|marks| (0.0..=1000.0).contains(marks));
        marks.map(Self).ok_or("expected marks: a number from 0 to 1000")
    }
}

/// Read by hand, since serde cannot keep the place of a key that it flattens.
impl<'de> Deserialize<'de> for Changes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Changes {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a table of criteria and their marks")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> Result<Self, A::Error> {
        while let Some(key) = table.next_key::<Spanned<String>>()? {
            match key.get_ref().as_str() {
                "manual" => self.manual = table.next_value()?,
                "groups" => self.groups = table.next_value::<BTreeMap<_, _>>()?.into_iter().collect(),
                _ => self.marks.push((key, table.next_value()?)),
            }
        }
        sort_by_key(&mut self.groups, |(glob, _)| glob.span().start);
        Ok(self)
    }
}

impl RubricSettings {
    fn table(&self, kind: Kind) -> &Changes {
        if kind == Kind::Flat { &self.flat } else { &self.layered }
    }

    /// The rubric, if these settings change it.
    pub fn changed(&self, kind: Kind) -> Option<Vec<RubricItem>> {
        let Changes { marks, manual, groups } = self.table(kind);
        let changes = marks.iter().map(|(name, worth)| (name.get_ref(), worth)).chain(manual);
        let changes: Vec<_> = changes.map(|(name, worth)| (name.as_str().into(), worth.0)).collect();
        let group = |(glob, Share { share, all_or_nothing }): &(Spanned<String>, _)| Group {
            cases: glob.get_ref().clone(),
            share: *share,
            all_or_nothing: *all_or_nothing,
        };
        let mut rubric = mark::rubric(kind, &changes);
        rubric.iter_mut().filter(|item| !item.manual).for_each(|item| item.groups = groups.iter().map(group).collect());
        (!changes.is_empty() || !groups.is_empty()).then_some(rubric)
    }

    /// The byte offset of the first key that makes no sense, and a message about it.
    pub fn flaw(&self) -> Option<(usize, String)> {
        Kind::ALL.into_iter().find_map(|kind| self.unknown_criterion(kind).or_else(|| self.unsound_group(kind)))
    }

    fn unknown_criterion(&self, kind: Kind) -> Option<(usize, String)> {
        let known: Vec<_> = mark::rubric(kind, &[]).into_iter().map(|criterion| criterion.name.to_string()).collect();
        let (name, _) = self.table(kind).marks.iter().find(|(name, _)| !known.contains(name.get_ref()))?;
        let (known, kind) = (known.join(", "), kind.name());
        let message =
            format!("unknown criterion `{name}`, expected one of {known}; add a new one under [rubric.{kind}.manual]");
        Some((name.span().start, message))
    }

    fn unsound_group(&self, kind: Kind) -> Option<(usize, String)> {
        let mut sum = 0.0;
        self.table(kind).groups.iter().find_map(|(glob, Share { share, .. })| {
            sum += share;
            let message = match Globs::new(std::slice::from_ref(glob.get_ref())) {
                Err(error) => format!("{error:#}"),
                _ if !(0.0..=100.0).contains(share) => "expected a share from 0 to 100, as a percentage".into(),
                _ if sum > 100.0 + 1e-9 => format!("the shares come to {sum}, which is more than 100"),
                _ => return None,
            };
            Some((glob.span().start, message))
        })
    }
}
