//! The program that goes into an autograder.

use regex::bytes::Regex;

pub struct LinuxBinary(pub(super) Vec<u8>);

impl LinuxBinary {
    /// `None` unless it is a program for x86-64 in Linux's format.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        const MACHINE: std::ops::Range<usize> = 18..20;
        const X86_64: [u8; 2] = [62, 0];
        (bytes.starts_with(b"\x7fELF\x02\x01") && bytes.get(MACHINE) == Some(&X86_64)).then_some(Self(bytes))
    }

    /// The N of the glibc 2.N that it needs, from the names of its symbols' versions.
    pub(super) fn glibc(&self) -> Option<u32> {
        let version = Regex::new(r"(?-u)\x00GLIBC_2\.(\d+)").expect("the pattern is valid");
        version.captures_iter(&self.0).filter_map(|found| str::from_utf8(&found[1]).ok()?.parse().ok()).max()
    }
}
