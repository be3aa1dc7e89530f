//! When work was handed in, and what the course takes off for lateness.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::entries::Adjust;
use crate::pattern::pattern;

pub const DAY_SECONDS: u64 = 86_400;

/// From the year to the second, on the course site's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Time(pub [u16; 6]);

impl Time {
    /// Since a day that is the same for all times.
    pub fn seconds(self) -> u64 {
        let [year, month, day, hour, minute, second] = self.0.map(u64::from);
        // A year that starts in March has its leap day at the end.
        let (year, month) = if month < 3 { (year.saturating_sub(1), month + 9) } else { (year, month - 3) };
        let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
        days * DAY_SECONDS + 3600 * hour + 60 * minute + second
    }
}

impl TryFrom<String> for Time {
    type Error = &'static str;

    /// A day alone stands for its end.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let found = pattern!(r"^(\d+)-(\d+)-(\d+)(?:T(\d+):(\d+)(?::(\d+))?)?$").captures(&text);
        let found =
            found.ok_or("expected a time on the site's clock, with no time zone, such as 2027-03-01T23:59:00")?;
        let part = |at: usize| found.get(at).and_then(|digits| digits.as_str().parse().ok());
        let absent = if part(4).is_some() { [0; 6] } else { [0, 0, 0, 23, 59, 59] };
        Ok(Self(std::array::from_fn(|at| part(at + 1).unwrap_or(absent[at]))))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [year, month, day, hour, minute, second] = self.0;
        write!(out, "{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

/// `[grade.late]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LateRule {
    /// For sites that give a time and not the lateness.
    pub due: Option<Time>,
    /// For each day begun.
    pub per_day: Option<Adjust>,
    /// In the same unit as `per_day`.
    pub most: Option<Adjust>,
}
