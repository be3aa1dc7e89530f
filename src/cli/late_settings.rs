//! The `[grade.late]` table of `mazegrade.toml`.

use std::mem::discriminant;

use serde::Deserialize;
use toml::Value;

use crate::results::{Adjust, LateRule};

#[derive(Deserialize)]
#[serde(try_from = "Written")]
pub struct LateSettings(pub LateRule);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    due: Option<Value>,
    per_day: Option<Value>,
    most: Option<Value>,
}

impl TryFrom<Written> for LateSettings {
    type Error = String;

    fn try_from(Written { due, per_day, most }: Written) -> Result<Self, Self::Error> {
        // A time or a number is the same with quotation marks as without.
        let text = |value: Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let penalty = |key: &str, value: Option<Value>| {
            let read = |value| text(value).parse().ok().filter(|adjust: &Adjust| adjust.size() <= 0.0);
            let why =
                || format!("`{key}` must be a penalty, in marks as in -5, or as a part of the total as in \"-10%\"");
            value.map(|value| read(value).ok_or_else(why)).transpose()
        };
        let (per_day, most) = (penalty("per-day", per_day)?, penalty("most", most)?);
        if most.is_some_and(|most| per_day.is_none_or(|per_day| discriminant(&per_day) != discriminant(&most))) {
            return Err("`most` needs a `per-day` in the same unit: both marks, or both percentages".into());
        }
        let due =
            due.map(|due| text(due).replace(' ', "T").try_into()).transpose().map_err(|why| format!("`due`: {why}"))?;
        Ok(Self(LateRule { due, per_day, most }))
    }
}
