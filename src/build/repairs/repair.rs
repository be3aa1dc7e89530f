//! One thing that is supplied or changed.

use crate::code::{Edit, Source, Syntax};

/// Where supplied files go, within the scratch copy.
pub const SUPPLIED: &str = "mazegrade-supplied";

#[derive(Default)]
pub struct Repair {
    /// What was done, for a person.
    pub note: String,
    /// They leave every line where it was.
    pub edits: Vec<Edit>,
    /// A name and a text for each.
    pub files: Vec<(String, String)>,
    /// For the compiler.
    pub arguments: Vec<String>,
}

impl Repair {
    pub fn editing(note: String, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { note, edits: edits.into_iter().collect(), ..Self::default() }
    }

    /// With a file that the compiler is to take too, after this flag.
    pub fn supplying(mut self, flag: &str, name: &str, text: &str) -> Self {
        let name = format!("{SUPPLIED}/{name}");
        self.arguments.push(format!("{flag}{name}"));
        self.files.push((name, text.into()));
        self
    }
}

/// Replaces a piece of code, and keeps its line breaks.
pub fn replace(source: &Source, node: Syntax, text: &str) -> Edit {
    Edit::new(source, node.span(), text.to_owned() + &"\n".repeat(node.text().matches('\n').count()))
}

/// Puts `nothing` for each call that only waits for a key. On Windows it took nothing from standard input.
pub fn skip_pauses<'a>(source: &'a Source, nothing: &'a str) -> impl Iterator<Item = Edit> {
    let calls = source.syntax().all(&["expression_statement"]).filter_map(|statement| statement.children().pop());
    let calls = calls.map(|call| call.field("value").filter(|_| call.kind() == "cast_expression").unwrap_or(call));
    let is_pause = |call: &Syntax| {
        let name = call.text_of("function").rsplit(['.', '_', ':']).next();
        name.is_some_and(|name| ["getch", "getche", "getwch", "getwche"].contains(&name))
    };
    calls.filter(is_pause).map(move |call| replace(source, call, nothing))
}
