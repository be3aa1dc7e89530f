//! What went into a run and what came out. It is nine tenths of a class's results, so it is held deflated.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize, Serializer};

use super::picture::Picture;

/// Far more than the longest texts and routes that are kept come to.
const MAX_UNPACKED_BYTES: u64 = 16 << 20;

/// Long texts are cut, and say so.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// The maze, as a case file.
    pub input: String,
    pub output: String,
    pub stderr: String,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "EitherForm")]
pub struct PackedEvidence {
    /// The JSON of an `Evidence`, in zlib's format.
    deflated: Box<[u8]>,
    /// Whether it is saved as `{"packed": BASE64}`, and not as an `Evidence`.
    pub(super) stays_packed: bool,
}

impl PackedEvidence {
    pub fn open(&self) -> Evidence {
        let mut json = Vec::new();
        let read = ZlibDecoder::new(&self.deflated[..]).take(MAX_UNPACKED_BYTES).read_to_end(&mut json);
        let evidence = read.ok().and_then(|_| serde_json::from_slice(&json).ok());
        evidence.unwrap_or_else(|| Evidence { output: "[the saved copy is damaged]".into(), ..Evidence::default() })
    }

    pub(super) fn bytes(&self) -> usize {
        self.deflated.len()
    }
}

impl From<Evidence> for PackedEvidence {
    fn from(evidence: Evidence) -> Self {
        let json = serde_json::to_vec(&evidence).expect("evidence is plain data");
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let deflated = encoder.write_all(&json).and_then(|()| encoder.finish()).expect("memory takes every write");
        Self { deflated: deflated.as_slice().into(), stays_packed: false }
    }
}

impl Serialize for PackedEvidence {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.stays_packed {
            true => serializer.collect_map([("packed", BASE64_STANDARD.encode(&self.deflated))]),
            false => self.open().serialize(serializer),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct EitherForm {
    packed: Option<String>,
    input: String,
    output: String,
    stderr: String,
    picture: Option<Picture>,
}

impl TryFrom<EitherForm> for PackedEvidence {
    type Error = base64::DecodeError;

    fn try_from(EitherForm { packed, input, output, stderr, picture }: EitherForm) -> Result<Self, Self::Error> {
        Ok(match packed {
            Some(text) => Self { deflated: BASE64_STANDARD.decode(text)?.into(), stays_packed: true },
            None => Evidence { input, output, stderr, picture }.into(),
        })
    }
}
