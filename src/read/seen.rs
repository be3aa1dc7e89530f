//! How sure a reading is.

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Seen<T> {
    Certain(T),
    /// With one plain question for a person.
    Doubtful(String),
    #[default]
    Absent,
}
