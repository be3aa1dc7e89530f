//! What is run, and in what order.

use anyhow::Result;

use super::own_mazes;
use crate::grade::examine;
use crate::grade::examinee::Examinee;
use crate::judge::Progress;
use crate::results::Graded;

pub fn examine(examinee: &mut Examinee, submission: &mut Graded) -> Result<()> {
    let search = examine::search_on_lesson(examinee)?;
    if search.best().progress < Progress::Works && own_mazes::examine(examinee, &search, submission)? {
        return Ok(());
    }
    let (_, _, mut series) = examine::open_cases(examinee, search)?;
    let misreading = examine::explain(examinee, &series, &series.judgements[series.lessons..], submission)?;
    series.extend(examinee, &examine::cases(examinee, true))?;
    examine::finish(examinee, &series, series.judgements[series.lessons..].to_vec(), None, misreading, submission)
}
