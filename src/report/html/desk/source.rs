//! A student's files: their source in colour, and links to the rest.

use std::fs;
use std::path::Path;

use maud::{Markup, html};
use tiny_sort::stable::sort_by_key;

use super::colours::pieces;
use super::shelf::{Shelf, hash_of};
use crate::build::unpack::FileKind;
use crate::code::{Language, Source};
use crate::report::html::parts::{Tone, sentence};
use crate::results::{Pointer, count, visible};
use crate::source::decode;

/// Of one student's source, so much is shown. A browser takes about a second over it.
const MAX_SHOWN_BYTES: u64 = 512 << 10;
/// More links than this are folded away, but for the reports.
const OPEN_LINKS: usize = 8;

pub struct Files<'a> {
    shelf: &'a Shelf,
    /// Each with whether it is as it was handed in.
    sources: Vec<(Source, bool)>,
    others: Vec<&'a str>,
}

impl<'a> Files<'a> {
    /// The files that are pointed at are read first, and so are the last to be left out.
    pub fn read(shelf: &'a Shelf, desk: &Path, pointers: &[Pointer]) -> Self {
        let mut files: Vec<_> = shelf.files.iter().collect();
        sort_by_key(&mut files, |(file, _)| pointers.iter().all(|pointer| pointer.file != **file));
        let (mut sources, mut others, mut room) = (Vec::new(), Vec::new(), MAX_SHOWN_BYTES);
        for (file, hash) in files {
            let mut read = || {
                let (language, path) = (Language::of(Path::new(file))?, shelf.path(desk, file).ok()?);
                room = room.checked_sub(path.metadata().ok()?.len())?;
                let bytes = fs::read(path).ok()?;
                Some((Source::new(file, language, decode(&bytes).into_owned()), hash_of(&bytes) == *hash))
            };
            match read() {
                Some(source) => sources.push(source),
                None => others.push(file.as_str()),
            }
        }
        Self { shelf, sources, others }
    }

    pub fn links(&self) -> Markup {
        let (reports, rest): (Vec<&str>, Vec<_>) =
            self.others.iter().partition(|file| FileKind::of(file) == FileKind::Document);
        let link =
            |file: &str| html! { a href=(url(&self.shelf.address(file))) target="_blank" { (visible(file)) " ↗" } };
        html! {
            p.strip.files {
                @for file in reports { b { (link(file)) } }
                @for (index, (source, _)) in self.sources.iter().enumerate() {
                    a href={ "#f" (index) } { (visible(&source.path)) }
                }
                @if rest.len() <= OPEN_LINKS { @for file in &rest { (link(file)) } }
            }
            @if rest.len() > OPEN_LINKS {
                details { summary { (count(rest.len(), "other file")) } p.strip.files { @for file in &rest { (link(file)) } } }
            }
        }
    }

    pub fn listings(&self) -> Markup {
        html! {
            @for (index, (source, is_as_handed_in)) in self.sources.iter().enumerate() {
                details.file id={ "f" (index) } open {
                    summary { (visible(&source.path)) }
                    @if !is_as_handed_in {
                        p.remark { "This copy is not what was graded: it has been changed in the desk's folder." }
                    }
                    (listing(index, source))
                }
            }
            @if self.sources.is_empty() { p.absent { "There is no source to show." } }
        }
    }

    pub fn pointer(&self, pointer: &Pointer) -> Markup {
        let (file, [first, last]) = (&pointer.file, pointer.lines);
        let shown = self.sources.iter().position(|(source, _)| source.path == *file);
        let words = html! { (sentence(&pointer.what)) " " span.faint { (visible(file)) ":" (first) } };
        html! {
            li data-criterion=(pointer.criterion) {
                @if pointer.against { (Tone::Doubt.badge("against")) }
                @match shown {
                    Some(index) => a href={ "#f" (index) "-" (first) } data-lines=(last.saturating_sub(first) + 1) {
                        (words)
                    },
                    None => (words),
                }
            }
        }
    }
}

fn listing(index: usize, source: &Source) -> Markup {
    let mut lines = vec![Vec::new()];
    for (text, colour) in pieces(source) {
        for (number, part) in text.split('\n').enumerate() {
            lines.extend((number > 0).then(Vec::new));
            let part = part.trim_end_matches('\r').split('\t').map(visible).collect::<Vec<_>>().join("\t");
            lines.last_mut().expect("there is always a line").extend((!part.is_empty()).then_some((part, colour)));
        }
    }
    lines.pop_if(|last| last.is_empty());
    html! {
        pre.listing {
            @for (line, number) in lines.into_iter().zip(1..) {
                span id={ "f" (index) "-" (number) } {
                    @for (text, colour) in line {
                        @if let Some(colour) = colour { span class=(<&str>::from(colour)) { (text) } } @else { (text) }
                    }
                }
            }
        }
    }
}

fn url(path: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.".contains(&byte);
    path.bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") })
        .collect()
}
