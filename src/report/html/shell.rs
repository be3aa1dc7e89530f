//! What is around every page: its styles, its script, and the policy that lets nothing else in.

use std::io::{self, Write};
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::vault::Vault;

macro_rules! included {
    ($folder:literal: $($file:literal),+) => { [$(include_str!(concat!($folder, "/", $file))),+] };
}

const STYLES: &[&str] = &included!("styles": "page.css", "picture.css");
/// Modules, each after those that it imports. They are joined into one, so they share their top-level names.
const PICTURES: &[&str] = &included!("scripts":
    "dom.js", "more.js", "vault.js", "maze.js", "board.js", "search.js", "film.js", "overview.js", "stepper.js",
    "unfold.js");

pub static PAGE: LazyLock<Assets> =
    LazyLock::new(|| Assets::new(&[STYLES], &[PICTURES, &included!("scripts": "table.js", "page.js")], ""));

const DESK_SCRIPTS: &[&str] = &included!("scripts/desk":
    "roll.js", "typing.js", "notices.js", "store.js", "entries.js", "progress.js", "sheet.js", "list.js", "panel.js",
    "undo.js", "field.js", "offer.js", "comments.js", "answers.js", "form.js", "queue.js", "summary.js", "views.js",
    "keys.js");

/// Its script may add others, which are the students' panels. Nothing else can.
pub static DESK: LazyLock<Assets> = LazyLock::new(|| {
    Assets::new(&[STYLES, &included!("styles": "desk.css")], &[PICTURES, DESK_SCRIPTS], " 'strict-dynamic'")
});

pub struct Assets {
    style: String,
    script: String,
    policy: String,
}

impl Assets {
    fn new(styles: &[&[&str]], scripts: &[&[&str]], other_scripts: &str) -> Self {
        let (style, script) = (join(styles), join(scripts));
        let [style_hash, script_hash] = [&style, &script].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
        let policy = format!(
            "default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'{other_scripts}; \
             base-uri 'none'; form-action 'none'"
        );
        Self { style, script, policy }
    }
}

/// Also drops the CRs of a checkout on Windows, as a browser does before it checks the hash.
fn join(files: &[&[&str]]) -> String {
    let lines = files.concat().into_iter().flat_map(str::lines);
    lines.filter(|line| !line.starts_with("import ")).flat_map(|line| [line, "\n"]).collect()
}

pub struct Page {
    pub command: &'static str,
    pub title: String,
    pub body: Markup,
    pub vault: Vault,
}

impl Page {
    pub fn write(self, out: &mut dyn Write, assets: &Assets) -> io::Result<()> {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(assets.policy);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "mazegrade " (self.command) ": " (self.title) }
                    style { (PreEscaped(&assets.style)) }
                }
                body.vaulted data-command=(self.command) {
                    (self.body)
                    (self.vault.close())
                    script type="module" { (PreEscaped(&assets.script)) }
                }
            }
        };
        writeln!(out, "{}", page.into_string())
    }
}
