//! Diffs a streamed transcript against a golden file, line by line.
//!
//! Equal lines flow straight through. From a line that differs, a window of each side is gathered
//! and given to `similar`, so time and memory do not depend on how much else differs.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::hunks::Hunks;
use crate::equal_runs::equal_runs;
use crate::results::Diff;
use crate::source::MAX_CELLS;

const WINDOW_LINES: usize = 2_000;
const WINDOW_BYTES: usize = 1 << 20;
/// Longer than any line of a transcript. A line past this is split, and so differs.
const MAX_LINE_BYTES: u64 = 2 * MAX_CELLS as u64 + 64;

#[derive(Default)]
struct Window {
    lines: VecDeque<Vec<u8>>,
    bytes: usize,
}

impl Window {
    fn push(&mut self, line: Vec<u8>) {
        self.bytes += line.len();
        self.lines.push_back(line);
    }

    fn pop(&mut self) -> Vec<u8> {
        let line = self.lines.pop_front().unwrap_or_default();
        self.bytes -= line.len();
        line
    }

    fn is_full(&self) -> bool {
        self.lines.len() >= WINDOW_LINES || self.bytes >= WINDOW_BYTES
    }
}

/// Takes no more once the diff is full.
pub struct Differ {
    golden: BufReader<DecodeReaderBytes<File, Vec<u8>>>,
    /// Whether the transcript's own lines end in CR, which is known from its first. If not, Git added the golden file's.
    has_crs: Option<bool>,
    ignores_trailing_space: bool,
    /// Empty lines are then held back until a line with text follows: the transcript's, and the golden file's with that line.
    held_new: usize,
    held_old: (usize, Option<Vec<u8>>),
    old: Window,
    new: Window,
    /// The transcript's line so far.
    partial: Vec<u8>,
    /// Used lines, kept for their memory.
    spare: Vec<Vec<u8>>,
    hunks: Hunks,
}

impl Differ {
    pub fn new(golden: File, labels: (String, String), ignores_trailing_space: bool) -> Self {
        let golden = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(golden));
        let (held_new, held_old, old, new, partial, spare) = Default::default();
        Self {
            golden,
            has_crs: None,
            ignores_trailing_space,
            held_new,
            held_old,
            old,
            new,
            partial,
            spare,
            hunks: Hunks::new(labels),
        }
    }

    fn empty_line(&mut self) -> Vec<u8> {
        let mut line = self.spare.pop().unwrap_or_default();
        line.clear();
        line
    }

    /// Says whether there was a line to read.
    fn read_old(&mut self) -> io::Result<bool> {
        while self.held_old.1.is_none() {
            let mut line = self.empty_line();
            if self.golden.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                return Ok(false);
            }
            if line.pop_if(|last| *last == b'\n').is_some() && self.has_crs != Some(true) {
                line.pop_if(|last| *last == b'\r');
            }
            if self.trims_to_nothing(&mut line) {
                self.held_old.0 += 1;
            } else {
                self.held_old.1 = Some(line);
            }
        }
        let line = match &mut self.held_old {
            (0, line) => line.take(),
            (empty, _) => {
                *empty -= 1;
                None
            }
        };
        self.old.push(line.unwrap_or_default());
        Ok(true)
    }

    fn trims_to_nothing(&self, line: &mut Vec<u8>) -> bool {
        if self.ignores_trailing_space {
            line.truncate(line.trim_ascii_end().len());
        }
        self.ignores_trailing_space && line.is_empty()
    }

    fn pass_equal_lines(&mut self) -> io::Result<()> {
        while !self.new.lines.is_empty() && (!self.old.lines.is_empty() || self.read_old()?) {
            if self.old.lines[0] != self.new.lines[0] {
                break;
            }
            self.pass_line();
        }
        Ok(())
    }

    fn pass_line(&mut self) {
        self.hunks.context(&self.old.lines[0]);
        self.spare.extend([self.old.pop(), self.new.pop()]);
    }

    /// Explains the first difference in the windows. What follows it is looked at again, with more.
    fn explain_first_difference(&mut self) -> io::Result<()> {
        while !self.old.is_full() && self.read_old()? {}
        let (old, new) = (&*self.old.lines.make_contiguous(), &*self.new.lines.make_contiguous());
        let (removed, added) = first_change(old, new);
        self.hunks.change(&old[..removed], &new[..added]);
        (0..removed).for_each(|_| drop(self.old.pop()));
        (0..added).for_each(|_| drop(self.new.pop()));
        self.pass_equal_lines()
    }

    fn end_line(&mut self) -> io::Result<()> {
        // There every program's output has them, asked for or not.
        self.partial.pop_if(|last| cfg!(windows) && *last == b'\r');
        self.has_crs.get_or_insert(self.partial.ends_with(b"\r"));
        let next = self.empty_line();
        let mut line = std::mem::replace(&mut self.partial, next);
        if self.trims_to_nothing(&mut line) {
            self.held_new += 1;
            self.spare.push(line);
            return Ok(());
        }
        for line in std::iter::repeat_n(Vec::new(), std::mem::take(&mut self.held_new)).chain([line]) {
            self.new.push(line);
            self.pass_equal_lines()?;
            if self.new.is_full() {
                self.explain_first_difference()?;
            }
        }
        Ok(())
    }

    /// `None` if the golden file differs at most by CRLF, a byte-order mark or the last newline.
    pub fn finish(mut self) -> io::Result<Option<Diff>> {
        if !self.partial.is_empty() {
            self.end_line()?;
        }
        while !self.hunks.is_full() && (!self.new.lines.is_empty() || !self.old.lines.is_empty() || self.read_old()?) {
            self.explain_first_difference()?;
        }
        Ok(self.hunks.finish())
    }
}

/// How many lines of each side come before the two agree again. That is usually soon, so a few
/// lines are tried before many.
fn first_change(old: &[Vec<u8>], new: &[Vec<u8>]) -> (usize, usize) {
    let agreement_within = |lines: usize| {
        let [old, new] = [old, new].map(|side| Vec::from_iter(side.iter().take(lines).map(Vec::as_slice)));
        let equal = equal_runs(&old, &new).next()?;
        Some((equal.old_range().start, equal.new_range().start))
    };
    [8, 128, usize::MAX].into_iter().find_map(agreement_within).unwrap_or((old.len(), new.len()))
}

impl Write for Differ {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.hunks.is_full() {
            return Ok(0);
        }
        let end = memchr::memchr(b'\n', bytes);
        self.partial.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
        if end.is_some() || self.partial.len() as u64 > MAX_LINE_BYTES {
            self.end_line()?;
        }
        Ok(end.map_or(bytes.len(), |end| end + 1))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Seek;

    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;

    fn diff(golden: &[String], transcript: &[String]) -> Diff {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(golden.concat().as_bytes()).and_then(|()| file.rewind()).unwrap();
        let mut differ = Differ::new(file, ("old".into(), "new".into()), false);
        differ.write_all(transcript.concat().as_bytes()).unwrap();
        differ.finish().unwrap().expect("they differ")
    }

    /// As strict as `patch --fuzz=0` with no offset: each hunk is where it says, and as long.
    fn patched(old: &[String], diff: &str) -> Vec<String> {
        let (mut new, mut taken) = (Vec::new(), 0);
        for hunk in diff.split("@@ -").skip(1) {
            let (header, body) = hunk.split_once(" @@\n").unwrap();
            let numbers = Vec::from_iter(header.split([',', '+']).map(|it| it.trim().parse::<usize>().unwrap()));
            let side = |sign| body.split_inclusive('\n').filter_map(move |line| line.strip_prefix([' ', sign]));
            new.extend_from_slice(&old[taken..numbers[0] - 1]);
            taken = numbers[0] - 1 + numbers[1];
            assert!(side('-').eq(&old[numbers[0] - 1..taken]), "{diff}");
            assert_eq!(numbers[2..], [new.len() + 1, side('+').count()], "{diff}");
            new.extend(side('+').map(String::from));
        }
        [&new, &old[taken..]].concat()
    }

    #[test]
    fn a_whole_diff_turns_the_golden_file_into_the_transcript() {
        // Changes fall in different windows, and some lines come many times.
        let right = Vec::from_iter((0..3 * WINDOW_LINES).map(|at| format!("{}\n", if at % 3 == 0 { 0 } else { at })));
        let mut random = Pcg32::new(1, 0);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        for round in 0..200 {
            let mut lines = right.clone();
            let mut at = [0, lines.len() - 1, below(lines.len())][round % 3];
            for _ in 0..=below(4) {
                match below(3) {
                    0 => lines.insert(at, "added\n".into()),
                    1 => drop(lines.remove(at)),
                    _ => lines[at] = "changed\n".into(),
                }
                at = (at + [2, 7, 8, 2500][below(4)]) % lines.len();
            }
            let Diff { text, truncated, .. } = diff(&lines, &right);
            assert!(!truncated && patched(&lines, &text) == right, "{text}");
        }
    }
}
