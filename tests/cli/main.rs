//! Tests through the real binary, with a file for each feature.

mod check;
mod diffs;
#[cfg(unix)]
mod faults;
mod forms;
mod github;
mod init;
mod invalid;
mod junit;
mod menu;
mod naive;
mod selection;
mod settings;
mod shards;
mod solve;
mod support;
mod update;
