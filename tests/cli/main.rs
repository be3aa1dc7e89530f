//! Tests through the real binary, with a file for each feature.

mod check;
mod class;
#[cfg(target_os = "linux")]
mod containing;
mod diffs;
#[cfg(unix)]
mod faults;
mod forms;
mod generate;
mod github;
mod init;
mod invalid;
mod judge;
mod junit;
mod menu;
mod naive;
mod running;
mod selection;
mod settings;
mod shards;
mod solve;
mod support;
mod update;
