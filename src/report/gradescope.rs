//! Gradescope's `results.json`, for one submission. One with no `score` counts as a broken autograder.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use super::view::StudentView;
use super::{account, feedback};
use crate::results::Marks;

const NOT_GRADED: &str = "The autograder could not finish, which says nothing about your program. \
                          All your marks are pending: please tell the course's staff.";

/// `student` is `None` if the submission was not graded.
pub fn write(out: &mut dyn Write, student: Option<&StudentView>) -> Result<()> {
    let saved = json!({
        // What is certain so far, to which Gradescope's manual grading can add.
        "score": student.map_or(0.0, |student| student.total.lowest),
        "output": student.map_or(NOT_GRADED.into(), feedback::text),
        "output_format": "text",
        "visibility": "visible",
        // The terminal's account is for staff.
        "stdout_visibility": "hidden",
        "tests": student.iter().flat_map(|student| student.criteria).map(test).collect::<Vec<_>>(),
    });
    Ok(writeln!(out, "{saved:#}")?)
}

fn test(criterion @ Marks { name, marks, out_of, range, .. }: &Marks) -> Value {
    let [lowest, highest] = range.unwrap_or([0.0, *out_of]);
    let losses = account::of_criterion(criterion).into_iter().map(|line| format!("{}: {}", line.signed(), line.words));
    match marks {
        Some(marks) if marks < out_of => json!({
            "name": name, "score": marks, "max_score": out_of, "visibility": "visible",
            "output": Vec::from_iter(losses).join("\n"), "output_format": "text",
        }),
        Some(marks) => json!({"name": name, "score": marks, "max_score": out_of, "visibility": "visible"}),
        // While a test is held back, Gradescope shows the student no total.
        None => json!({
            "name": name,
            "output": format!("Pending: a person decides these {out_of} marks. You will get {lowest} to {highest}."),
            "output_format": "text",
            "visibility": "after_published",
        }),
    }
}
