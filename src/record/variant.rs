//! Copies of a compiled program that differ only in some characters, such as those of a maze, share one build.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::key::Key;
use crate::build::Prepared;
use crate::build::stencil::{self, Sample, Swap};
use crate::code::Edit;

/// What is known of one program's copies, by the places that they change.
#[derive(Default)]
pub struct Variants(Mutex<HashMap<Key, Arc<Mutex<Builds>>>>);

struct Builds {
    /// Once it has been tried: the program with marks, if that builds.
    marked: Option<Option<Vec<u8>>>,
    sample: Option<Sample>,
}

pub struct Variant {
    swap: Swap,
    builds: Arc<Mutex<Builds>>,
}

impl Variants {
    pub fn are_in_use(&self) -> bool {
        !self.0.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
    }

    /// Gives nothing for a copy that needs a build of its own.
    pub fn with(&self, original: &Prepared, edits: &[Edit]) -> Option<Variant> {
        let is_suited = cfg!(target_os = "linux") && !original.options().plain && original.builds.len() == 1;
        original.executable().filter(|_| is_suited)?;
        let swap = Swap::of(&original.sources, edits)?;
        let places = Key::of(&Vec::from_iter(swap.marking.iter().map(|edit| (&edit.path, edit.span.start))));
        let first = || Arc::new(Mutex::new(Builds { marked: None, sample: sample(original, &swap.old) }));
        let builds = self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(places).or_insert_with(first).clone();
        Some(Variant { swap, builds })
    }
}

impl Variant {
    /// The program as a build would make it, if that can be told. `build` makes one with other edits.
    pub fn program(&self, build: impl FnOnce(&[Edit]) -> Result<Option<Vec<u8>>>) -> Result<Option<Vec<u8>>> {
        let Builds { marked, sample } = &mut *self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(sample) = sample else { return Ok(None) };
        let marked = match marked {
            Some(marked) => marked,
            untried => untried.insert(build(&self.swap.marking)?),
        };
        Ok(marked.as_ref().and_then(|marked| stencil::fill(marked, sample, &self.swap.new)))
    }

    /// A compiler stores equal rows once, so this copy may be a better sample than the original was.
    pub fn was_built(&self, copy: &Prepared) {
        self.builds.lock().unwrap_or_else(PoisonError::into_inner).sample = sample(copy, &self.swap.new);
    }
}

fn sample(built: &Prepared, characters: &[u8]) -> Option<Sample> {
    Some(Sample { program: built.read_executable()?, characters: characters.into() })
}
