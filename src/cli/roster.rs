//! The flags for the course's own gradebook.

use std::path::PathBuf;

use anyhow::Result;

use super::console::Console;
use super::settings::read_bytes;
use crate::course::{Column, Roster};
use crate::files::show;

#[derive(clap::Args)]
#[command(next_help_heading = "The course's gradebook")]
pub struct RosterArgs {
    /// The gradebook as the course's site exports it, for --export-gradebook to fill in
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// The roster's column to fill in [default: its only assignment]
    #[arg(long, value_name = "HEADING")]
    pub column: Option<String>,
    /// Scale the marks to what that column is out of
    #[arg(long)]
    pub scale: bool,
    /// A CSV with a team and one of its members in each row, if the roster does not give the teams
    #[arg(long, value_name = "FILE")]
    pub teams: Option<PathBuf>,
}

impl RosterArgs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.roster.iter().chain(&self.teams)
    }

    pub fn read(&self, console: Console) -> Result<Option<Roster>> {
        let Some(path) = &self.roster else { return Ok(None) };
        let mut roster = Roster::read(&show(path), &read_bytes(path)?)?;
        if let Some(path) = &self.teams {
            roster.read_teams(&show(path), &read_bytes(path)?)?.texts().for_each(|warning| console.warn(warning));
        }
        Ok(Some(roster))
    }

    /// The column, if one is to be filled in or was named.
    pub fn column(&self, roster: &Roster, is_needed: bool) -> Result<Option<Column>> {
        let is_wanted = is_needed || self.column.is_some() || self.scale;
        is_wanted.then(|| Column::choose(roster, self.column.as_deref(), self.scale)).transpose()
    }
}
