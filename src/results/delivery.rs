//! How a submission was handed in, and by whom.

use serde::{Deserialize, Serialize};

use super::lateness::Time;
use crate::source::count;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Delivery {
    /// Set if it came in a course site's download.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sender: Option<Sender>,
    /// The attempts before the one that counts.
    #[serde(skip_serializing_if = "is_zero")]
    pub earlier_attempts: usize,
    /// In the site's words, such as `late` or `2 days 3 hours late`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late: Option<String>,
    /// On sites that give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<Time>,
    /// The number of its newest file on Canvas, which numbers all uploads in turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upload: Option<u64>,
    /// The students on the roster who get its mark.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub students: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
}

/// A student or a team, as the site's download names them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender {
    pub site: Site,
    /// For Blackboard and GitHub Classroom, the assignment and the login together.
    pub name: String,
    /// The site's number for them, or their login where that could be told from the assignment.
    pub id: Option<String>,
    /// How the name of a file of feedback must start, for the site to pass it on.
    pub reply_to: Option<String>,
    /// The upload that such a file answers on Canvas.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attachment: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Site {
    Canvas,
    Moodle,
    Brightspace,
    Blackboard,
    #[strum(to_string = "GitHub Classroom")]
    Classroom,
}

impl Delivery {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the site shows that this was handed in before `other`.
    pub fn is_before(&self, other: &Self) -> bool {
        self.time.zip(other.time).is_some_and(|(own, other)| own < other)
            || self.upload.zip(other.upload).is_some_and(|(own, other)| own < other)
    }

    /// The site and the remarks, as one line.
    pub fn describe(&self) -> Option<String> {
        let site = self.sender.iter().map(|sender| format!("on {}", sender.site));
        let remarks: Vec<_> = site.chain(self.remarks()).collect();
        (!remarks.is_empty()).then(|| format!("handed in: {}", remarks.join(", ")))
    }

    /// What to show beside the submission's name.
    pub fn remarks(&self) -> Vec<String> {
        let attempts = Some(self.earlier_attempts + 1).filter(|&attempts| attempts > 1);
        let attempts = attempts.map(|attempts| format!("the last of {}", count(attempts, "attempt")));
        let team = (self.students.len() > 1).then(|| format!("a team of {}", self.students.len()));
        [self.late.clone(), attempts, team].into_iter().flatten().collect()
    }
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}
