//! What a person must decide.

use serde::{Deserialize, Serialize};

use super::run::Run;
use crate::source::count;

/// One plain question, with the cases that raise it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Doubt {
    pub reason: Reason,
    /// It names no case and quotes no hidden one.
    pub question: String,
    /// Empty if it is about the submission as a whole.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<String>,
}

impl Doubt {
    pub fn about_submission(reason: Reason, question: impl Into<String>) -> Self {
        Self { reason, question: question.into(), cases: Vec::new() }
    }

    pub fn covers(&self, run: &Run) -> bool {
        self.cases.is_empty() || self.cases.contains(&run.name)
    }

    /// The question, with the cases that raise it. It names none that is hidden.
    pub fn sentence(&self, is_hidden: impl Fn(&str) -> bool) -> String {
        let question = &self.question;
        match (self.cases.iter().find(|case| !is_hidden(case)), self.cases.len()) {
            (_, 0) => question.clone(),
            (Some(case), 1) => format!("on {case}, {question}"),
            (Some(case), all) => format!("on {case} and {}, {question}", count(all - 1, "other case")),
            (None, all) => format!("its answer to {} could not be judged", count(all, "hidden case")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    NotUnpacked,
    NoProgram,
    SeveralPrograms,
    NotBuilt,
    /// It answered no maze at all, which may be our doing.
    Unanswered,
    /// Its answer to some cases could not be read for certain.
    Unreadable,
    /// Its answers seem wrong, but nothing proves that it got our mazes and that we read it rightly.
    Unproved,
    /// The same maze got different verdicts.
    Unsteady,
    /// It is right for the original handout, and so may not be this year's work.
    OriginalHandout,
    /// It passes the mazes that its author could have seen, and fails most others.
    KnownMazesOnly,
    /// Its mazes are written into it, and it could not be tried on others.
    HardCoded,
    /// Its call stack overflows in a long corridor, in results that 0.1.0 saved.
    Overflow,
    /// Saved by a release that kept only the words.
    #[serde(other)]
    Unstated,
}

impl Reason {
    /// Whether `--zero-unanswered` settles it.
    pub fn is_unanswered(self) -> bool {
        matches!(self, Self::NoProgram | Self::NotBuilt | Self::Unanswered)
    }
}
