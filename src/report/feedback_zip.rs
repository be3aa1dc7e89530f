//! Feedback in one zip, under the names that the course site's upload wants.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::feedback;
use crate::build::unpack::FileKind;
use crate::course::{FEEDBACK_COMMENT, Names, Warnings};
use crate::results::{GradeResults, Graded, Sender, Site};

pub fn is_asked_for(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// `ending` is that of each student's file, without its dot.
pub fn write(
    out: &mut dyn Write,
    results: &GradeResults,
    ending: &str,
    render: &dyn Fn(&Graded) -> Result<Vec<u8>>,
) -> Result<()> {
    let (mut zip, names, mut taken) =
        (ZipWriter::new(Cursor::new(Vec::new())), Names::new(&results.names()), BTreeSet::new());
    let file = format!("feedback.{ending}");
    for graded in &results.submissions {
        let (sender, contents) = (&graded.delivery.sender, render(graded)?);
        let (name, contents) = match (sender.as_ref().and_then(reply_to), &sender) {
            (Some(start), Some(sender)) if answers_a_zip(sender) => {
                (format!("{start}feedback.zip"), wrapped(&file, &contents)?)
            }
            (Some(start), _) => (format!("{start}{file}"), contents),
            (None, _) => (own_name(graded, &names, ending), contents),
        };
        let name = if taken.insert(name.clone()) { name } else { own_name(graded, &names, ending) };
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&contents)?;
    }
    zip.set_comment(FEEDBACK_COMMENT)?;
    Ok(out.write_all(zip.finish()?.get_ref())?)
}

/// What the site will not pass on as it should.
pub fn warn(results: &GradeResults, warnings: &mut Warnings) {
    let senders: Vec<_> = results.submissions.iter().map(|graded| &graded.delivery.sender).collect();
    let has_upload = senders.iter().copied().flatten().any(|sender| sender.reply_to.is_some());
    for (Graded { name, delivery, .. }, sender) in results.submissions.iter().zip(senders) {
        match sender {
            Some(sender @ Sender { attachment: Some(file), .. })
                if FileKind::of(file) >= FileKind::Archive && !answers_a_zip(sender) =>
            {
                let title =
                    "feedback that Canvas will show under the name of a file that is not text, so it must be renamed";
                warnings.add(title, format!("{name}: {file}"));
            }
            Some(Sender { site: Site::Moodle, .. }) if delivery.students.len() > 1 => warnings.say(
                "an older Moodle takes a team's number for a participant's; \
                 check whom its preview names before you confirm the feedback"
                    .into(),
            ),
            _ if has_upload && sender.as_ref().and_then(reply_to).is_none() => {
                warnings.add("feedback that the site will ignore, since the work did not come from its download", name);
            }
            _ => {}
        }
    }
}

/// Saved results may have been edited, and a name must not lead out of the folder that the zip is opened in.
fn reply_to(sender: &Sender) -> Option<&str> {
    let is_one_name =
        |start: &&str| !start.trim_end_matches('/').contains(['/', '\\']) && !start.starts_with(['.', '/']);
    sender.reply_to.as_deref().filter(is_one_name)
}

/// Canvas gives feedback the name of the upload that it answers, and text that is called a zip does not open.
fn answers_a_zip(sender: &Sender) -> bool {
    sender.attachment.as_ref().is_some_and(|file| file.to_lowercase().ends_with(".zip"))
}

fn wrapped(file: &str, contents: &[u8]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(file, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
    zip.write_all(contents)?;
    Ok(zip.finish()?.into_inner())
}

fn own_name(graded: &Graded, names: &Names, ending: &str) -> String {
    format!("{}.{ending}", feedback::safe_name(&graded.name, names.alike(&graded.name)))
}
