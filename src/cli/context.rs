//! The options and settings that every command shares.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::Args;

use super::console::{Color, Console};
use super::settings::Settings;

#[derive(Args)]
pub struct Global {
    /// How many cases or submissions to work on at once [default: one for each core]
    #[arg(short, long, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// When to use colour [default: auto]
    #[arg(long, global = true, value_name = "WHEN")]
    pub color: Option<Color>,
    /// Print only what is wrong, briefly
    #[arg(short, long, global = true)]
    pub quiet: bool,
    /// Read settings from this file [default: mazegrade.toml, here or in a folder above]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

/// What every command may draw on.
pub struct Context {
    pub settings: Settings,
    pub console: Console,
}

impl Context {
    pub fn new(settings: Settings, global: &Global, console: Console) -> Result<Self> {
        global.color.or(settings.color).inspect(|color| color.apply());
        start_threads(global.jobs.or(settings.jobs))?;
        Ok(Self { settings, console })
    }
}

pub fn start_threads(jobs: Option<NonZeroUsize>) -> Result<()> {
    /// More threads than this only cost memory.
    const MAX_JOBS: usize = 512;
    let threads = jobs.map_or(0, |jobs| jobs.get().min(MAX_JOBS));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().context("cannot start threads")
}
