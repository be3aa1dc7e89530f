//! The one place where grading chooses between the handouts.

use anyhow::Result;

use super::cases::{self, Case};
use super::examinee::Examinee;
use super::setup::Class;
use super::{flat, generated, layered, lessons, pointers};
use crate::code::Source;
use crate::maze::{Handout, Kind};
use crate::results::{Graded, Pointer};

/// How one handout's programs are graded.
pub struct Procedure {
    pub examine: fn(&mut Examinee, &mut Graded) -> Result<()>,
    pub pointers: fn(Handout, &[Source]) -> Vec<Pointer>,
    lessons: &'static [&'static str],
    /// Layers, rows and columns.
    generated_sizes: &'static [[usize; 3]],
    small_sizes: &'static [[usize; 3]],
}

impl Procedure {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Flat => Self {
                examine: flat::examine,
                pointers: pointers::in_flat,
                lessons: lessons::FLAT,
                generated_sizes: generated::FLAT_SIZES,
                small_sizes: &[[1, 3, 4], [1, 4, 3]],
            },
            Kind::Layered => Self {
                examine: layered::examine,
                pointers: pointers::in_layered,
                lessons: lessons::LAYERED,
                generated_sizes: generated::LAYERED_SIZES,
                small_sizes: &[[1, 3, 4], [2, 2, 3], [1, 4, 3], [3, 2, 2]],
            },
        }
    }

    /// A layered course whose header gives no depth has mazes of the flat handout's shapes.
    fn under(handout: Handout) -> Self {
        let (own, flat) = (Self::of(handout.kind), Self::of(Kind::Flat));
        match handout.kind == Kind::Layered && !handout.layout.has_layers() {
            true => Self { lessons: lessons::ONE_LAYER, examine: own.examine, pointers: own.pointers, ..flat },
            false => own,
        }
    }
}

/// The cases for a class that has none of its own.
pub fn built_in_cases(handout: Handout, seed: u64) -> Vec<Case> {
    let generated = generated::cases(handout, Procedure::under(handout).generated_sizes, seed);
    cases::published(handout).into_iter().chain(generated).collect()
}

/// `cases` is not empty, and all of one kind.
pub fn set_up(cases: Vec<Case>, seed: u64) -> Class {
    let handout = cases[0].maze.handout();
    let Procedure { lessons, generated_sizes, small_sizes, .. } = Procedure::under(handout);
    let mut generated: Vec<_> = cases.iter().filter(|case| case.is_generated).cloned().collect();
    if generated.is_empty() {
        generated = generated::cases(handout, generated_sizes, seed);
    }
    let (unasked, phrases, shrink, readable, secrets) = Default::default();
    let lessons = lessons::for_cases(handout, lessons, &cases);
    Class { handout, cases, lessons, generated, small_sizes, unasked, phrases, shrink, readable, secrets }
}
