//! Builds C++ with precompiled headers and a quicker linker. The compiler is asked for the same code as ever.

use std::sync::LazyLock;

use anyhow::Result;
use tempfile::TempPath;

use super::detect::{Invocation, argument};
use super::leading::leading_headers;
use super::precompiled::Precompiled;
use super::tools::on_path;
use super::workshop::{Attempt, Workshop};

static LINKER: LazyLock<Option<&str>> = LazyLock::new(|| {
    let is_installed = |name: &&str| cfg!(target_os = "linux") && on_path(&format!("ld.{name}")).next().is_some();
    ["gold", "lld", "mold"].into_iter().find(is_installed)
});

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
        let rest = flags.clone().cloned().chain(header).chain([std::mem::replace(word, object.clone())]);
        if !workshop.invoke(Invocation::new(plain.tool, &["-pipe", "-c", "-o", &object], rest))?.succeeded() {
            return Ok(None);
        }
    }
    link.words.extend(LINKER.map(|name| format!("-fuse-ld={name}")));
    Ok(Some(workshop.invoke(link)?).filter(Attempt::succeeded))
}
