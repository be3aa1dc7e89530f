//! Changes characters in a built program, where rebuilding it would change nothing else.
//!
//! The program is built once with a different mark for each character. If that differs from a real build only where it
//! has marks, those are the characters' places.

use crate::code::{Edit, Source, strings};

/// How an ELF file's build id begins. The hash that follows differs for every build, and no program reads it.
const BUILD_ID: &[u8] = b"\x04\0\0\0\x14\0\0\0\x03\0\0\0GNU\0";
const BUILD_ID_BYTES: usize = 20;

/// Edits that each put one plain character for another, between quotes.
pub struct Swap {
    pub old: Vec<u8>,
    pub new: Vec<u8>,
    /// The same edits, with the marks.
    pub marking: Vec<Edit>,
}

/// Those least likely to be in a maze come first.
fn marks() -> impl Iterator<Item = u8> {
    (128..=255).chain(1..32).chain((33..128).filter(|letter| !b"#*.01EOSTXst".contains(letter)))
}

impl Swap {
    pub fn of(sources: &[Source], edits: &[Edit]) -> Option<Self> {
        let plain = |text: &str| <[u8; 1]>::try_from(text.as_bytes()).ok().filter(|it| !b"\"'\\".contains(&it[0]));
        let (mut swap, mut marks) = (Self { old: Vec::new(), new: Vec::new(), marking: Vec::new() }, marks());
        for source in sources {
            // A raw string takes no escapes.
            let quoted =
                strings(source).map(|(span, _)| span).filter(|span| !source.text()[..span.start].ends_with('('));
            let quoted: Vec<_> = quoted.collect();
            for edit in edits.iter().filter(|edit| edit.path == source.path) {
                quoted.iter().find(|span| span.contains(&edit.span.start))?;
                swap.old.extend(plain(&source.text()[edit.span.clone()])?);
                swap.new.extend(plain(&edit.text)?);
                swap.marking.push(Edit { text: format!("\\{:03o}", marks.next()?), ..edit.clone() });
            }
        }
        Some(swap)
    }
}

/// A program that was really built, and the characters that it has at a swap's places.
pub struct Sample {
    pub program: Vec<u8>,
    pub characters: Vec<u8>,
}

/// The marked program with these characters for its marks, unless the sample shows that more depends on them.
pub fn fill(marked: &[u8], sample: &Sample, characters: &[u8]) -> Option<Vec<u8>> {
    let marks: Vec<_> = marks().take(characters.len()).collect();
    let shows_all = marks.iter().zip(&sample.characters).all(|(mark, real)| mark != real);
    (shows_all && marked.len() == sample.program.len()).then_some(())?;
    let id = memchr::memmem::find(marked, BUILD_ID).map_or(0..0, |at| at..at + BUILD_ID.len() + BUILD_ID_BYTES);
    let byte = |(at, (&mark, &real)): (usize, (&u8, &u8))| {
        if mark == real || id.contains(&at) {
            return Some(mark);
        }
        let place = marks.iter().position(|&other| other == mark)?;
        (sample.characters[place] == real).then(|| characters[place])
    };
    marked.iter().zip(&sample.program).enumerate().map(byte).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_characters_between_quotes_are_swapped() {
        let source = [Source::named("a.cpp", r#"auto a = "s#\t"; char b = 't'; int c = 1; auto d = R"(x)";"#)];
        let swap = |old: &str, new: &str| {
            let at = source[0].text().rfind(old).unwrap();
            Swap::of(&source, &[Edit::new(&source[0], at..at + old.len(), new)]).map(|swap| (swap.old[0], swap.new[0]))
        };
        assert_eq!(swap("#", " "), Some((b'#', b' ')));
        assert_eq!([swap("#", "##"), swap(r"\t", " "), swap("1", "0"), swap("x", " "), swap("#", "\"")], [None; 5]);
    }

    #[test]
    fn a_program_is_filled_in_only_if_nothing_else_depends_on_its_characters() {
        let fill = |real: &[u8]| {
            fill(b"\x80 \x80\x81 \x81 0", &Sample { program: real.into(), characters: b"st".into() }, b"ts")
        };
        assert_eq!(fill(b"\x80 st t 0").unwrap(), b"\x80 ts s 0");
        assert_eq!([fill(b"\x80 st t 1"), fill(b"\x80 st s 0"), fill(b"\x80 st t 0 ")], [None, None, None]);
    }
}
