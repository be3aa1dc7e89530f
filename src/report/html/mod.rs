//! One page that works offline. All its words are in the HTML, and its script adds the drawings.

mod check;
mod gallery;
mod grade;
mod hidden;
mod parts;
mod table;

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::class::grade_summary;
use super::wording::check_summary;
use crate::results::Results;
use gallery::Gallery;

const STYLES: [&str; 2] = [include_str!("page.css"), include_str!("picture.css")];
/// Modules, each after those that it imports. They are joined into one, so they share their top-level names.
const SCRIPTS: [&str; 7] = [
    include_str!("dom.js"),
    include_str!("maze.js"),
    include_str!("board.js"),
    include_str!("search.js"),
    include_str!("overview.js"),
    include_str!("stepper.js"),
    include_str!("page.js"),
];

pub fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let mut gallery = Gallery::default();
    let (command, summary, content) = match results {
        Results::Check(results) => ("check", check_summary(results), check::content(results, &mut gallery)),
        Results::Grade(results) => (
            "grade",
            grade_summary(&super::view::ClassView::new(results)),
            grade::content(&hidden::conceal(results), &mut gallery),
        ),
    };
    let (style, script) = (join(&STYLES), join(&SCRIPTS));
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'; base-uri 'none'; form-action 'none'",
        BASE64_STANDARD.encode(Sha256::digest(&style)),
        BASE64_STANDARD.encode(Sha256::digest(&script))
    );
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "mazegrade " (command) ": " (summary) }
                style { (PreEscaped(style)) }
            }
            body data-command=(command) {
                header { p.faint { "mazegrade " (command) } h1 { (summary) } }
                main { (content) }
                (gallery.routes())
                script type="module" { (PreEscaped(script)) }
            }
        }
    };
    writeln!(out, "{}", page.into_string())
}

/// Also drops the CRs of a checkout on Windows, as a browser does before it checks the hash.
fn join(files: &[&str]) -> String {
    let lines = files.iter().flat_map(|file| file.lines());
    lines.filter(|line| !line.starts_with("import ")).flat_map(|line| [line, "\n"]).collect()
}
