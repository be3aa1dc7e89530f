//! Mazes of our own, on which a program's menu and wording are worked out. They earn and cost nothing.

use super::cases::{self, Case};
use crate::maze::{Handout, Maze};

/// Each has one way through, with many turns. The first is the simplest, and is the one for trying menus.
/// The layered ones are square and end in solid wall, so that a program that confuses its sizes, or wraps round
/// an edge, still shows its words on them.
pub const FLAT: &[&str] =
    &[include_str!("lessons/flat-1.txt"), include_str!("lessons/flat-2.txt"), include_str!("lessons/flat-3.txt")];
pub const LAYERED: &[&str] = &[include_str!("lessons/layered-1.txt"), include_str!("lessons/layered-2.txt")];
pub const ONE_LAYER: &[&str] = &[LAYERED[0], include_str!("lessons/one-layer.txt")];

/// Built-in cases make up the numbers where the class has too few of its own to learn from.
pub fn for_cases(handout: Handout, texts: &[&str], cases: &[Case]) -> Vec<Case> {
    /// With no way out, and with one.
    const WANTED: [usize; 2] = [3, 5];
    let lesson = |text: &&str| {
        let (maze, _) = Maze::parse(text).expect("a lesson is valid");
        Case::new("lesson", maze.handout(), &maze.plan(), |_| 0).under(handout)
    };
    let mut lessons: Vec<_> = texts.iter().map(lesson).collect();
    for spare in cases::published(handout) {
        let known = || lessons.iter().chain(cases.iter().filter(|case| !case.hidden));
        let alike = known().filter(|case| case.solvable == spare.solvable).count();
        if alike < WANTED[usize::from(spare.solvable)] && known().all(|case| case.text != spare.text) {
            lessons.push(spare);
        }
    }
    lessons
}
