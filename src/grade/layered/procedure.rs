//! What is run, and in what order.

use anyhow::Result;

use super::choices::Choices;
use super::second_maze;
use crate::grade::examine;
use crate::grade::examinee::Examinee;
use crate::results::Graded;

pub fn examine(examinee: &mut Examinee, submission: &mut Graded) -> Result<()> {
    let search = examine::search_on_lesson(examinee)?;
    let (dialogue, offers, main) = examine::open_cases(examinee, search)?;
    let mut choices = Choices::find(examinee, dialogue, main, &offers)?;
    let unasked = &examinee.class.unasked;
    let misreading = examine::explain(examinee, &choices.main, &choices.judgements(unasked), submission)?;
    let second = second_maze::case(examinee, &choices.main);
    let failure =
        second.as_ref().map(|second| second_maze::failure(examinee, &choices.dialogue, &offers, &choices.main, second));
    let failure = failure.transpose()?.flatten();
    choices.extend(examinee, &examine::cases(examinee, true))?;
    examine::finish(examinee, &choices.main, choices.judgements(unasked), failure, misreading, submission)?;
    submission.how.extend(choices.other_scripts().map(|script| format!("also tried: {script}")));
    Ok(())
}
