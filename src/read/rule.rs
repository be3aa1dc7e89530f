//! The rules by which an answer can be read. The results name the one that decided.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// The handout's own lines, such as `Visit (1,2) => { }` or `Optimal Path:`.
    HandoutsWords,
    /// English words for moves, costs and failure, or the phrases in the settings.
    KnownWords,
    /// Words that followed the true answer on other mazes.
    LearnedWords,
    /// The marks in a picture of the maze.
    Picture,
    /// It is not there: the output has no room for it.
    NoRoom,
}
