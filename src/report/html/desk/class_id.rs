//! The name under which a browser keeps a desk's entries. It moves with the folder, and ends with the class.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::shelf;
use crate::files::resolve;
use crate::results::GradeResults;

#[derive(Serialize, Deserialize)]
struct Class {
    id: String,
    /// Each submission's code, by name.
    codes: BTreeMap<String, String>,
}

/// The id that `file` has if it is for this class, which is so if most of the work is the same. Otherwise a new one.
pub fn settle(file: &Path, results: &GradeResults) -> Result<String> {
    let mut codes: BTreeMap<_, _> = results.submissions.iter().map(|it| (it.name.clone(), it.code.clone())).collect();
    let earlier = fs::read(file).ok().and_then(|bytes| serde_json::from_slice::<Class>(&bytes).ok()).filter(|old| {
        let same = codes.iter().filter(|(name, code)| old.codes.get(*name) == Some(code)).count();
        2 * same > codes.len().min(old.codes.len())
    });
    let class = match earlier {
        Some(mut class) => {
            class.codes.append(&mut codes);
            class
        }
        None => {
            let id = shelf::hash_of(&serde_json::to_vec(&(resolve(file).to_string_lossy(), &codes))?);
            Class { id: format!("{id:.16}"), codes }
        }
    };
    shelf::replace(file, &serde_json::to_vec(&class)?).map(|()| class.id)
}
