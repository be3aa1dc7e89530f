//! Runs a command of the user's own, as they would, and hands on its output as it comes.

use std::collections::VecDeque;
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::group::Group;
use super::interrupt::is_interrupted;
use crate::process::recording::Ending;

const KEPT_STDERR_BYTES: usize = 4096;
/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(20);
/// How long to wait for a pipe that a process outside the group may be holding open.
const PIPE_GRACE: Duration = Duration::from_millis(200);

pub struct Finished {
    pub ending: Ending,
    pub end_of_stderr: String,
}

enum Piece {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// `output_bytes` limits the two streams together. However this returns, the command's whole group has ended.
pub fn run(
    mut command: Command,
    time: Duration,
    output_bytes: u64,
    mut take_stdout: impl FnMut(&[u8]) -> Result<()>,
) -> Result<Finished> {
    ensure!(!is_interrupted(), "interrupted");
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::start(command).context("cannot start the shell")?;
    let (sender, pieces) = mpsc::sync_channel(4);
    relay(group.0.stdout().take().expect("it is piped"), Piece::Stdout, sender.clone())?;
    relay(group.0.stderr().take().expect("it is piped"), Piece::Stderr, sender)?;

    let (mut stderr, mut printed) = (VecDeque::new(), 0);
    let (started, mut ended) = (Instant::now(), None);
    let (mut is_open, mut pause) = (true, Duration::from_micros(20));
    let ending = loop {
        match pieces.recv_timeout(if ended.is_some() { PIPE_GRACE } else { TICK }) {
            Ok(Piece::Stdout(bytes)) => {
                printed += bytes.len() as u64;
                take_stdout(&bytes)?;
            }
            Ok(Piece::Stderr(bytes)) => {
                printed += bytes.len() as u64;
                stderr.extend(bytes);
                stderr.drain(..stderr.len().saturating_sub(KEPT_STDERR_BYTES));
            }
            Err(RecvTimeoutError::Timeout) => is_open = ended.is_none(),
            Err(RecvTimeoutError::Disconnected) => is_open = false,
        }
        if ended.is_none() {
            ended = group.ending()?;
        }
        ensure!(!is_interrupted(), "interrupted");
        match ended {
            _ if printed > output_bytes => break Ending::OutputLimit,
            Some(ending) if !is_open => break ending,
            _ if started.elapsed() > time => break Ending::Timeout,
            // A program that has closed its output is nearly always about to end.
            None if !is_open => {
                thread::sleep(pause);
                pause = TICK.min(2 * pause);
            }
            _ => {}
        }
    };
    Ok(Finished { ending, end_of_stderr: String::from_utf8_lossy(stderr.make_contiguous()).into_owned() })
}

fn relay(mut pipe: impl Read + Send + 'static, piece: fn(Vec<u8>) -> Piece, to: SyncSender<Piece>) -> Result<()> {
    let pass_on = move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && to.send(piece(buffer[..length].into())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pass_on).map(drop).context("cannot start a thread")
}
