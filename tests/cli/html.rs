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
