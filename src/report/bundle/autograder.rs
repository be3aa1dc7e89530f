//! A whole autograder for Gradescope.

use std::time::Duration;

use anyhow::Result;

use super::binary::LinuxBinary;
use super::course::Course;
use super::packed::{Entry, Packed};
use crate::report::gradescope;

/// What is left for a program of the default container's 768 MB.
const MEMORY_MIB: u64 = 640;
/// The default container's ten minutes, at its half a core.
const PROCESSOR_TIME: Duration = Duration::from_secs(300);
/// The glibc of Ubuntu 18.04 is 2.27.
const OLDEST_GLIBC: u32 = 27;

pub fn autograder(course: &Course, binary: LinuxBinary) -> Result<Packed> {
    let mut warnings = course.left_behind();
    warnings.extend(misfits(course, &binary));
    let mut not_graded = Vec::new();
    gradescope::write(&mut not_graded, None)?;
    let (settings, mut entries) = course.carry(&course.cases.iter().collect::<Vec<_>>())?;
    entries.extend([
        Entry::program("setup.sh", include_str!("setup.sh")),
        Entry::program("run_autograder", include_str!("run_autograder.sh")),
        Entry::program("mazegrade", binary.0),
        Entry::text("not-graded.json", not_graded),
    ]);
    Packed::new("an autograder for Gradescope", &settings, entries, warnings)
}

/// How it asks for more than Gradescope gives by default.
fn misfits(course: &Course, binary: &LinuxBinary) -> impl Iterator<Item = String> {
    let limits = course.options.limits(0);
    let (memory, time) = (limits.memory_bytes >> 20, limits.time * course.cases.len() as u32);
    let misfits = [
        (memory > MEMORY_MIB).then(|| {
            format!(
                "a program may take {memory} MiB, which Gradescope's default container does not have; \
                 choose a larger one, or set `memory` to at most {MEMORY_MIB}"
            )
        }),
        (time > PROCESSOR_TIME).then(|| {
            format!(
                "a program that loops on every case takes {} minutes on Gradescope's default half a core, which \
                 allows 10; raise the limit there, or lower `timeout`",
                (2 * time).as_secs().div_ceil(60)
            )
        }),
        binary.glibc().filter(|&minor| minor > OLDEST_GLIBC).map(|minor| {
            format!(
                "this mazegrade needs glibc 2.{minor}, which Gradescope's older images lack (Ubuntu 22.04 has 2.35); \
                 the one that scripts/dist builds runs on all, and --binary takes it"
            )
        }),
    ];
    misfits.into_iter().flatten()
}
