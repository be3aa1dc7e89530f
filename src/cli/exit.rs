//! The exit codes.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Success = 0,
    /// A case or a submission is wrong.
    Failure = 1,
    /// The run itself could not be done, or not all of it.
    Trouble = 2,
}

impl Exit {
    pub fn of(trouble: bool, failure: bool) -> Self {
        match (trouble, failure) {
            (true, _) => Self::Trouble,
            (_, true) => Self::Failure,
            _ => Self::Success,
        }
    }
}
