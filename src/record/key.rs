//! A name for some values that no other values will have.

use std::fmt;
use std::hash::{Hash, Hasher};

use sha2::{Digest, Sha256};

/// `Hash` may differ between versions of Rust, so a key is good only for the binary that made it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Key(u128);

impl Key {
    pub fn of(value: &(impl Hash + ?Sized)) -> Self {
        let mut hasher = Strong(Sha256::new());
        value.hash(&mut hasher);
        Self(u128::from_be_bytes(*hasher.0.finalize().first_chunk().expect("SHA-256 has 32 bytes")))
    }

    pub fn and(self, value: &(impl Hash + ?Sized)) -> Self {
        Self::of(&(self, value))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

struct Strong(Sha256);

impl Hasher for Strong {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        u64::from_be_bytes(*self.0.clone().finalize().first_chunk().expect("SHA-256 has 32 bytes"))
    }
}
