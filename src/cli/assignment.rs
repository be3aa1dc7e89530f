//! The `[flat]` and `[layered]` tables of `mazegrade.toml`.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::maze::terms::Terms;
use crate::maze::{Assignment, Handout, Kind};
use crate::pattern::pattern;

/// What is wrong with the settings, at a byte offset in their text.
pub struct Flaw {
    pub at: usize,
    pub message: String,
}

impl From<toml::de::Error> for Flaw {
    fn from(error: toml::de::Error) -> Self {
        let message = error.message().trim().replace("unknown field", "unknown setting").replace('\n', "; ");
        Self { at: error.span().map_or(0, |span| span.start), message }
    }
}

/// Text with neither table gives the original, whatever else is wrong with it.
pub fn read(text: &str) -> Result<Assignment, Flaw> {
    let names_a_table = || pattern!(r"(?:^|[\r\n])[\s\[]*(?:flat|layered)\s*[\].=\r\n]").is_match(text);
    let document = match DeTable::parse(text) {
        Err(_) if !names_a_table() => return Ok(Assignment::ORIGINAL),
        parsed => parsed?,
    };
    let [flat, layered] = Kind::ALL.map(|kind| document.get_ref().get(kind.name()));
    let assignment = Assignment { flat: handout(Kind::Flat, flat)?, layered: handout(Kind::Layered, layered)? };
    let look = |handout: Handout| (handout.layout.size_count(), handout.symbols.all()[..4].to_ascii_lowercase());
    if look(assignment.flat) == look(assignment.layered) {
        let message = "flat and layered cases would have the same symbols and as many sizes, so they could not be told apart; keep one of the two tables";
        return Err(Flaw { at: layered.map_or(0, |table| table.span().start), message: message.into() });
    }
    Ok(assignment)
}

fn handout(kind: Kind, table: Option<&Spanned<DeValue>>) -> Result<Handout, Flaw> {
    let Some(table) = table else { return Ok(Handout::original(kind)) };
    Terms::deserialize(ValueDeserializer::from(table.clone()))?.handout(kind).map_err(|refusal| {
        let term = table.get_ref().get(refusal.term).unwrap_or(table);
        let entries = refusal.entries.iter().filter_map(|entry| term.get_ref().get(entry));
        Flaw {
            at: entries.map(|entry| entry.span().start).max().unwrap_or(term.span().start),
            message: refusal.message,
        }
    })
}
