//! Gradescope's `results.json`, for one submission.

use std::io::Write;

use anyhow::{Result, bail};
use serde_json::json;

use super::feedback;
use crate::results::{GradeResults, Marks};

pub fn write(out: &mut dyn Write, results: &GradeResults) -> Result<()> {
    let [submission] = &results.submissions[..] else { bail!("the submission was not graded, so it has no score") };
    let test = |Marks { name, marks, out_of }: &Marks| match marks {
        Some(marks) => json!({"name": name, "score": marks, "max_score": out_of, "visibility": "visible"}),
        // While a test is held back, Gradescope shows the student no total.
        None => json!({
            "name": name,
            "output": format!("Pending: a person decides these {out_of} marks."),
            "output_format": "text",
            "visibility": "after_published",
        }),
    };
    let mut saved = json!({
        "output": feedback::text(submission),
        "output_format": "text",
        "visibility": "visible",
        // The terminal's account is for staff.
        "stdout_visibility": "hidden",
        "tests": submission.criteria.iter().map(test).collect::<Vec<_>>(),
    });
    // The score is the autograder's part of the grade, which is unknown until all of that is judged.
    if results
        .rubric
        .iter()
        .zip(&submission.criteria)
        .all(|(criterion, marks)| criterion.manual || marks.marks.is_some())
    {
        saved["score"] = submission.marks.into();
    }
    Ok(writeln!(out, "{saved:#}")?)
}
