//! What went into a run and what came out. It is nine tenths of a class's results, so memory holds it deflated.

use std::cell::RefCell;
use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use memchr::memchr_iter;
use serde::{Deserialize, Serialize, Serializer};

use super::picture::Picture;

/// A longer pack deflates no better, and takes longer to reach into.
const FULL_PACK_BYTES: usize = 256 << 10;
/// Far more than a full pack and the longest evidence come to.
const MAX_PACK_BYTES: u64 = 16 << 20;

type Decoder = ZlibDecoder<Cursor<Arc<[u8]>>>;

thread_local! {
    // Used again and again, since glibc does not reuse their large aligned blocks: a fresh one for each run
    // of a large class took 4 GB.
    static ENCODER: RefCell<ZlibEncoder<Vec<u8>>> = ZlibEncoder::new(Vec::new(), Compression::default()).into();
    static INFLATED: RefCell<(Decoder, Vec<u8>)> = (Decoder::new(Cursor::default()), Vec::new()).into();
}

/// Long texts are cut, and say so.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// The maze, as a case file.
    pub input: String,
    /// All that was typed into it, in which `maze.txt` is a file that holds the maze.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub typed: String,
    pub output: String,
    pub stderr: String,
    pub picture: Option<Picture>,
}

/// It is always saved in the open.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "EitherForm")]
pub enum KeptEvidence {
    Open(Box<Evidence>),
    /// A line of one of its submission's packs, both counted from 0.
    Packed {
        pack: usize,
        line: usize,
        within: Pack,
    },
}

impl KeptEvidence {
    pub fn open(&self) -> Evidence {
        let damaged = || Evidence { output: "[the saved copy is damaged]".into(), ..Evidence::default() };
        match self {
            Self::Open(evidence) => Evidence::clone(evidence),
            Self::Packed { line, within, .. } => within.line(*line).unwrap_or_else(damaged),
        }
    }
}

impl Serialize for KeptEvidence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.open().serialize(serializer)
    }
}

impl From<Evidence> for KeptEvidence {
    fn from(evidence: Evidence) -> Self {
        Self::Open(Box::new(evidence))
    }
}

/// Revision 1 saved a large class packed. One struct reads both, since an error in an untagged enum loses its cause.
#[derive(Default, Deserialize)]
#[serde(default)]
struct EitherForm {
    pack: Option<usize>,
    line: usize,
    input: String,
    typed: String,
    output: String,
    stderr: String,
    picture: Option<Picture>,
}

impl From<EitherForm> for KeptEvidence {
    fn from(EitherForm { pack, line, input, typed, output, stderr, picture }: EitherForm) -> Self {
        match pack {
            Some(pack) => Self::Packed { pack, line, within: Pack::default() },
            None => Evidence { input, typed, output, stderr, picture }.into(),
        }
    }
}

/// Lines of JSON, an `Evidence` each, in zlib's format.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Pack(Arc<[u8]>);

impl Pack {
    fn new(lines: &[u8]) -> Self {
        let deflated =
            ENCODER.with_borrow_mut(|encoder| encoder.write_all(lines).and_then(|()| encoder.reset(Vec::new())));
        Self(deflated.expect("memory takes every write").into())
    }

    fn line(&self, index: usize) -> Option<Evidence> {
        INFLATED.with_borrow_mut(|(decoder, lines)| {
            // A report goes through one submission's runs together.
            if !Arc::ptr_eq(decoder.get_ref().get_ref(), &self.0) {
                decoder.reset(Cursor::new(self.0.clone()));
                lines.clear();
                decoder.take(MAX_PACK_BYTES).read_to_end(lines).inspect_err(|_| lines.clear()).ok()?;
            }
            let starts = std::iter::once(0).chain(memchr_iter(b'\n', lines));
            let (start, end) = starts.zip(memchr_iter(b'\n', lines)).nth(index)?;
            serde_json::from_slice(&lines[start..end]).ok()
        })
    }
}

impl TryFrom<String> for Pack {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(BASE64_STANDARD.decode(text)?.into()))
    }
}

/// Adds what is open to `packs`, and leads all that is packed to its pack.
pub(super) fn pack(mut all: Vec<&mut KeptEvidence>, packs: &mut Vec<Pack>) {
    let (mut lines, mut line) = (Vec::new(), 0);
    for kept in &mut all {
        let KeptEvidence::Open(evidence) = kept else { continue };
        serde_json::to_writer(&mut lines, evidence).expect("evidence is plain data");
        lines.push(b'\n');
        **kept = KeptEvidence::Packed { pack: packs.len(), line, within: Pack::default() };
        line += 1;
        if lines.len() >= FULL_PACK_BYTES {
            packs.push(Pack::new(&std::mem::take(&mut lines)));
            line = 0;
        }
    }
    packs.extend((line > 0).then(|| Pack::new(&lines)));
    for kept in all {
        if let KeptEvidence::Packed { pack, within, .. } = kept {
            *within = packs.get(*pack).cloned().unwrap_or_default();
        }
    }
}
