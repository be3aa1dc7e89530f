//! Packs what a page shows only when it is opened. Each text is kept once, since a whole class shares the right
//! routes and often the wrong ones.

use std::collections::HashMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{Markup, html};
use sha2::{Digest, Sha256};

/// Bounds the page, since one long search takes half a megabyte. Packed, it is about a tenth of this.
const MAX_BYTES: usize = 32 << 20;
/// So much markup stays in the open, for where scripts are blocked. It holds a class of about fifty.
const OPEN_BYTES: usize = 1 << 20;
/// A browser unpacks about this much to get at one text.
const BLOCK_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Vault {
    numbers: HashMap<[u8; 32], usize>,
    /// The texts since the last block.
    loose: Vec<String>,
    blocks: Vec<Markup>,
    packed_bytes: usize,
    bytes: usize,
    limit: usize,
    open_bytes: usize,
}

impl Vault {
    /// One whose room is not shared out.
    pub fn whole() -> Self {
        Self { limit: MAX_BYTES, ..Self::default() }
    }

    /// Gives what comes next one of so many equal shares of the room.
    pub fn grant_share(&mut self, shares: usize) {
        self.limit += MAX_BYTES / shares.max(1);
    }

    pub fn has_room(&self) -> bool {
        self.bytes < self.limit
    }

    /// Gives the number by which the script asks for the text.
    pub fn keep(&mut self, text: String) -> usize {
        let next = self.numbers.len();
        let number = *self.numbers.entry(Sha256::digest(&text).into()).or_insert(next);
        if number == next {
            self.bytes += text.len();
            self.loose.push(text);
            if self.bytes - self.packed_bytes >= BLOCK_BYTES {
                self.pack();
            }
        }
        number
    }

    /// The markup itself while the page is small, and after that a holder that the script fills.
    pub fn fold(&mut self, markup: Markup) -> Markup {
        self.open_bytes += markup.0.len();
        if self.open_bytes <= OPEN_BYTES {
            return markup;
        }
        html! { div data-stored=(self.keep(markup.0)) { noscript { "This needs scripts." } } }
    }

    pub fn close(mut self) -> Markup {
        if !self.loose.is_empty() {
            self.pack();
        }
        html! { @for block in self.blocks { (block) } }
    }

    fn pack(&mut self) {
        let texts = std::mem::take(&mut self.loose);
        let first = self.numbers.len() - texts.len();
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let written = encoder.write_all(serde_json::Value::from(texts).to_string().as_bytes());
        let packed = written.and_then(|()| encoder.finish()).expect("memory takes every write");
        self.blocks
            .push(html! { script type="application/gzip" data-first=(first) { (BASE64_STANDARD.encode(packed)) } });
        self.packed_bytes = self.bytes;
    }
}
