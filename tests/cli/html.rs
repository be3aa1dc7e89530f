//! The pages and the desk, as browsers show them. `SCENE=word` plays only the scenes so named.
#![cfg(unix)]

mod check_page;
mod class_page;
mod desk;
mod desk_entries;
mod desk_folder;
mod desk_marking;
mod failures;
mod fixtures;
mod pictures;

use crate::browser::{Browser, Scene};

/// A browser is slow to start, so there is one test for each, which takes the scenes in turn.
const IN_BOTH: &[&[Scene]] =
    &[check_page::SCENES, class_page::SCENES, desk::SCENES, desk_marking::SCENES, failures::SCENES, pictures::SCENES];

/// Firefox gives each file a storage of its own, so Chromium is where the desk's entries could stray.
#[test]
fn in_chromium() {
    Browser::chromium().play(&[&IN_BOTH.concat(), desk_entries::SCENES].concat());
}

#[test]
fn in_firefox() {
    Browser::firefox().play(&IN_BOTH.concat());
}
