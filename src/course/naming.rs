//! Names for the submissions that no site has named.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

use crate::build::part::{Part, Place, readable};
use crate::files::show;

/// A submission is named after its folder, or its file without the ending.
pub fn short(whole: &Part) -> String {
    let [short, ..] = spellings(whole);
    short
}

/// Where two would share a name, or one is `taken`, they keep their endings, and then their folders.
pub fn distinct<'a>(wholes: impl Iterator<Item = &'a Part>, taken: &[String]) -> Result<Vec<String>> {
    let spellings: Vec<_> = wholes.map(spellings).collect();
    let mut uses: HashMap<_, usize> = HashMap::new();
    let taken = taken.iter().flat_map(|name| [(0, name), (1, name)]);
    for spelling in spellings.iter().flat_map(|names| names.iter().enumerate()).chain(taken) {
        *uses.entry(spelling).or_default() += 1;
    }
    let unique = |names: &[String; 4]| {
        let name = names.iter().enumerate().find(|spelling| uses[spelling] == 1).map(|(_, name)| name.clone());
        name.with_context(|| format!("the submission {} is given twice", names[2]))
    };
    spellings.iter().map(unique).collect()
}

/// Ever longer names. The last shows each byte of a path that is not UTF-8, which may look like one that is.
fn spellings(whole: &Part) -> [String; 4] {
    let long = match &whole.place {
        Place::Disk(path) => path.file_name().map_or_else(|| whole.name.clone(), readable),
        Place::Zipped { .. } => whole.name.clone(),
    };
    let stem = Path::new(&long).file_stem().unwrap_or_default().to_string_lossy();
    let short = if whole.is_folder { long.clone() } else { stem.strip_suffix(".tar").unwrap_or(&stem).into() };
    let shown = show(Path::new(&readable(whole.path().as_os_str())));
    let bytes = whole.path().as_os_str().as_encoded_bytes();
    let exact = if whole.path().to_str().is_some() { shown.clone() } else { bytes.escape_ascii().to_string() };
    [short, long, shown, exact]
}
