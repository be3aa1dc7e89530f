//! How sure a reading is.

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Seen<T> {
    Certain(T),
    /// With one plain question for a person.
    Doubtful(String),
    #[default]
    Absent,
}

impl<T> Seen<T> {
    pub fn certain(&self) -> Option<&T> {
        if let Self::Certain(value) = self { Some(value) } else { None }
    }
}
