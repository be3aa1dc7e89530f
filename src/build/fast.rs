//! Builds C++ with precompiled headers. The program is byte for byte that of the plain build.

use anyhow::Result;
use tempfile::TempPath;

use super::detect::{Invocation, argument};
use super::leading::leading_headers;
use super::precompiled::Precompiled;
use super::workshop::{Attempt, Workshop};

/// Gives nothing if any step fails: the plain build then decides.
pub fn build(workshop: &mut Workshop, plain: &Invocation, headers: &Precompiled) -> Result<Option<Attempt>> {
    let prepared = workshop.prepared;
    // They are removed at the end, so that they are not cached with the program.
    let mut objects = Vec::new();
    let flags = plain.words.iter().filter(|word| word.starts_with('-') && !["-o", "-lm"].contains(&word.as_str()));
    let mut link = plain.clone();
    for (number, word) in link.words.iter_mut().enumerate() {
        let Some(unit) = prepared.sources.iter().find(|source| argument(source) == *word) else { continue };
        let path = prepared.scratch.path().join(format!("work/tmp/{number}.o"));
        let object = path.to_string_lossy().into_owned();
        objects.push(TempPath::try_from_path(path)?);
        let header = headers.header_within(&leading_headers(unit, &prepared.sources), &prepared.submission.name);
        let header = header.into_iter().flat_map(|header| ["-include".into(), header.to_string_lossy().into_owned()]);
        let rest = header.chain(flags.clone().cloned()).chain([std::mem::replace(word, object.clone())]);
        if !workshop.invoke(Invocation::new(plain.tool, &["-pipe", "-c", "-o", &object], rest))?.succeeded() {
            return Ok(None);
        }
    }
    Ok(Some(workshop.invoke(link)?).filter(Attempt::succeeded))
}
