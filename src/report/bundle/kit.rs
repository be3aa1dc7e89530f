//! The kit with which students check their own work.

use anyhow::{Result, ensure};

use super::course::Course;
use super::packed::{Entry, Packed};

const INSTRUCTIONS: &str = concat!(
    "1. Install mazegrade ",
    env!("CARGO_PKG_VERSION"),
    " as your course says, and unpack this kit into a folder of its own.\n",
    "2. In that folder, run: mazegrade grade PATH/TO/YOUR/FOLDER --export-html report.html\n",
    "3. Open report.html. The marker sees the same, may try more mazes, and gives the marks that are pending.\n",
);

pub fn student_kit(course: &Course) -> Result<Packed> {
    let open: Vec<_> = course.cases.iter().filter(|case| !case.hidden).collect();
    ensure!(!open.is_empty(), "every case is hidden, so a kit for students would have none");
    let (mut settings, mut entries) = course.carry(&open)?;
    // Students run their own code, on any system.
    if let Some(grade) = settings["grade"].as_table_mut() {
        grade.insert("unconfined".into(), true.into());
    }
    entries.insert(0, Entry::text("README.txt", INSTRUCTIONS));
    Packed::new("a kit for students", &settings, entries, course.left_behind())
}
