//! The forms that a student's feedback can take.

use anyhow::Result;

use super::export::Format;
use super::view::StudentView;
use super::{feedback, html};
use crate::course::Names;
use crate::results::Graded;

#[derive(Clone, Copy, Default, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FeedbackFormat {
    /// Plain text
    #[default]
    Text,
    /// A page with a picture of each mistake, which works offline
    Html,
}

impl FeedbackFormat {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Html => "html",
        }
    }

    pub fn file_name(self, name: &str, all: &Names) -> String {
        format!("{}.{}", feedback::safe_name(name, all.alike(name)), self.ending())
    }

    pub fn format(self) -> Format {
        match self {
            Self::Text => Format::Feedback,
            Self::Html => Format::Page,
        }
    }

    pub fn render(self, graded: &Graded) -> Result<Vec<u8>> {
        let (student, mut bytes) = (StudentView::new(graded), Vec::new());
        match self {
            Self::Text => bytes = feedback::text(&student).into(),
            Self::Html => html::student(&mut bytes, &student)?,
        }
        Ok(bytes)
    }
}
