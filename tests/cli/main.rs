//! Tests through the real binary, with a file for each feature.

#[cfg(unix)]
mod accepting;
mod archives;
mod assignment;
mod audit;
mod beside;
#[cfg(unix)]
mod browser;
mod building;
mod bundles;
#[cfg(unix)]
mod cache;
mod check;
mod class;
#[cfg(target_os = "linux")]
mod containing;
#[cfg(unix)]
mod courses;
mod diffs;
mod downloads;
#[cfg(unix)]
mod faults;
mod feedback;
mod forms;
mod generate;
mod github;
mod gradebook;
mod html;
mod init;
mod invalid;
mod junit;
#[cfg(unix)]
mod jvm;
mod large_class;
mod layouts;
mod manual;
mod markers;
mod marks;
mod menu;
mod naive;
mod nothing_lost;
mod own_mazes;
#[cfg(unix)]
mod own_solver;
mod pending;
mod proof;
mod record;
mod regrade;
mod review;
mod roster;
mod running;
mod saved;
mod selection;
mod settings;
mod shards;
mod sites;
mod small_class;
mod solve;
mod support;
mod teams;
#[cfg(target_os = "linux")]
mod terminal;
mod trying_keys;
mod unpacking;
mod update;
#[cfg(unix)]
mod walkthrough;
mod work_shown;
