//! Which runs of lines, or of words, two texts have in common.

use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{DiffOp, DiffTag};

/// Myers' algorithm is called by name, on one type, since `similar` would otherwise compile all of its own for each.
pub fn equal_runs(old: &[&[u8]], new: &[&[u8]]) -> impl Iterator<Item = DiffOp> + use<> {
    let mut operations = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut operations, old, 0..old.len(), new, 0..new.len());
    operations.into_inner().into_inner().into_ops().into_iter().filter(|operation| operation.tag() == DiffTag::Equal)
}
