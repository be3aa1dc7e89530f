//! One run that is wanted.

use crate::process::{Limits, Script};

#[derive(Clone, Copy, Hash)]
pub struct Request<'a> {
    /// The texts for the script's `{maze}` words in turn, the last for any more. The first is also the file `{case}`.
    pub inputs: &'a [&'a str],
    pub script: &'a Script,
    pub limits: Limits,
    /// Whether one process may serve this run and others, which is quicker for Java.
    pub may_share: bool,
    /// Whether the input must not reach any later run that is not secret too.
    pub is_secret: bool,
    /// Whether it only tries something out, so that to run out of room for output or memory is an answer worth keeping.
    pub is_probe: bool,
    /// Whether it is made again although the cache knows its outcome, which it then replaces.
    pub fresh: bool,
    /// Tells one making of the same run from another, each of which is kept.
    pub repeat: usize,
    /// More files for the working folder: a name and a text for each.
    pub files: &'a [(&'a str, &'a str)],
}

impl<'a> Request<'a> {
    pub fn new(inputs: &'a [&'a str], script: &'a Script, limits: Limits) -> Self {
        Self {
            inputs,
            script,
            limits,
            may_share: false,
            is_secret: false,
            is_probe: false,
            fresh: false,
            repeat: 0,
            files: &[],
        }
    }
}
