//! The course's rule for lateness.

use crate::pattern::pattern;
use crate::results::{Adjust, DAY_SECONDS, Delivery, LateRule, count};

const UNITS: [(&str, u64); 6] = [
    ("year", 365 * DAY_SECONDS),
    ("week", 7 * DAY_SECONDS),
    ("day", DAY_SECONDS),
    ("hour", 3600),
    ("min", 60),
    ("sec", 1),
];

/// Sets the lateness of work for which the site gave a time, and gives the penalty.
pub fn apply(rule: Option<LateRule>, delivery: &mut Delivery) -> Option<Adjust> {
    let seconds = match delivery.time {
        Some(time) => {
            let over = rule.and_then(|rule| time.seconds().checked_sub(rule.due?.seconds())).filter(|&over| over > 0);
            delivery.late = over.map(in_words);
            over?
        }
        None => seconds_in(delivery.late.as_ref()?),
    };
    // Canvas says only that it was late, which proves one day begun and no more.
    let days = seconds.div_ceil(DAY_SECONDS).max(1) as f64;
    let (per_day, most) = (rule?.per_day?, rule?.most);
    let size = |whole: f64| ((per_day.size() * days).max(most.map_or(whole, Adjust::size)) * 100.0).round() / 100.0;
    Some(match per_day {
        Adjust::Marks(_) => Adjust::Marks(size(-1000.0)),
        Adjust::Percent(_) => Adjust::Percent(size(-100.0)),
    })
}

/// As Moodle says it: `2 days 3 hours late`.
fn seconds_in(words: &str) -> u64 {
    let parts = pattern!(r"(\d{1,6}) (\w+)").captures_iter(words).filter_map(|found| {
        let (_, unit) = UNITS.into_iter().find(|(name, _)| found[2].starts_with(name))?;
        Some(found[1].parse::<u64>().ok()? * unit)
    });
    parts.sum()
}

fn in_words(mut seconds: u64) -> String {
    let parts = UNITS[2..].iter().filter_map(|(name, unit)| {
        let number = seconds / unit;
        seconds %= unit;
        (number > 0).then(|| count(number as usize, name))
    });
    format!("{} late", parts.take(2).collect::<Vec<_>>().join(" "))
}
