//! The pages and the desk, as browsers show them. `SCENE=word` plays only the scenes so named.
#![cfg(unix)]

mod check_page;
mod class_page;
mod fixtures;
mod pictures;
