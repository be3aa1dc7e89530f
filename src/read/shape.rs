//! What stays the same in a text when its numbers and the endings of its words change.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Atom {
    /// Its first letters in lower case, so that `step` and `Steps` are alike.
    Word([char; 3]),
    Number,
    Sign(char),
    Break,
}

impl Atom {
    pub fn word(text: &str) -> Self {
        let mut letters = text.chars().flat_map(char::to_lowercase);
        Self::Word([(); 3].map(|()| letters.next().unwrap_or(' ')))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }
}

pub type Shape = Vec<Atom>;

/// Spaces count for nothing, and a run of one sign or of line breaks counts once.
pub fn shape(text: &str) -> Shape {
    let mut atoms = Shape::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|found| !belongs(found)).unwrap_or(rest.len());
        let (length, atom) = match first {
            '\n' => (1, Some(Atom::Break)),
            '0'..='9' => (run(|found| found.is_ascii_digit()), Some(Atom::Number)),
            _ if first.is_whitespace() => (first.len_utf8(), None),
            _ if first.is_alphabetic() => {
                let length = run(char::is_alphabetic);
                (length, Some(Atom::word(&rest[..length])))
            }
            _ => (first.len_utf8(), Some(Atom::Sign(first))),
        };
        let is_repeat = matches!(atom, Some(Atom::Sign(_) | Atom::Break)) && atom.as_ref() == atoms.last();
        atoms.extend(atom.filter(|_| !is_repeat));
        rest = &rest[length..];
    }
    atoms
}
