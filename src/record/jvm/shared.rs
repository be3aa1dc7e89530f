//! One JVM for many runs of one submission. `Host.java` is the other side.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::kit::Kit;
use crate::build::tools::Tool;
use crate::process::{Confinement, Ending, Job, Limits, Purpose, Recording, Runner};

/// A warm JVM is quicker, so a run that takes more than this part of its limit is left to a fresh one.
const PART_OF_TIME: u32 = 4;
/// After so many runs that a limit stopped, sharing is not worth trying.
const MAX_SETBACKS: usize = 2;

/// Java does not heed `TMPDIR`. Also finds the class path, which the main class and its arguments follow.
pub fn adjust(job: &mut Job) -> Option<usize> {
    let (_, temporary) = job.env.iter().find(|(name, _)| name == "TMPDIR")?;
    job.argv.insert(1, format!("-Djava.io.tmpdir={temporary}"));
    Some(job.argv.iter().position(|word| word == "-cp")? + 1)
}

#[derive(Default)]
pub struct SharedJvm {
    /// Not the one for other runs, since a warden ends all its descendants after each of those.
    runner: Option<Runner>,
    is_tidy: bool,
    knows_secret: bool,
    setbacks: usize,
}

impl SharedJvm {
    /// Gives nothing if the run needs a JVM of its own.
    pub fn run(
        &mut self,
        job: &Job,
        class_path: usize,
        is_secret: bool,
        kit: &Kit,
        confinement: &Confinement,
    ) -> Result<Option<Recording>> {
        let Some(host) = kit.class_path(&Tool::Javac.locate()?, job).filter(|_| self.setbacks < MAX_SETBACKS) else {
            return Ok(None);
        };
        let may_go_on = self.is_tidy && (is_secret || !self.knows_secret);
        let mut turn = Job {
            purpose: if may_go_on { Purpose::NextTurn } else { Purpose::FirstTurn },
            typed: vec![request(job)],
            // Both streams are in the reply, and Base64 makes them a third longer.
            limits: Limits {
                time: job.limits.time / PART_OF_TIME,
                output_bytes: job.limits.output_bytes.saturating_mul(3),
                ..job.limits
            },
            on_terminal: false,
            ..job.clone()
        };
        turn.argv.splice(class_path..class_path, [host.to_string_lossy().into_owned(), "mazegrade.Host".into()]);
        let runner = match &mut self.runner {
            Some(runner) => runner,
            none => none.insert(Runner::start(confinement)?),
        };
        let done = runner.run(&turn)?;
        let reply: Vec<_> =
            done.stdout.strip_suffix('\n').filter(|_| done.is_normal()).unwrap_or_default().split(' ').collect();
        (self.is_tidy, self.knows_secret) = (reply.get(1) == Some(&"true"), is_secret);
        match reply[..] {
            ["EXITED", _, ref rest @ ..] => {
                let whole = |recording| Recording { processor_time: done.processor_time, shared: true, ..recording };
                return Ok(recording(job, rest).map(whole));
            }
            ["FLOODED", _] => {}
            ["REFUSED", _] => self.setbacks = MAX_SETBACKS,
            _ => self.setbacks += 1,
        }
        Ok(None)
    }
}

fn request(job: &Job) -> String {
    let pieces: String = job.typed.iter().map(|piece| format!(" {}", BASE64_STANDARD.encode(piece))).collect();
    format!("{}{pieces}\n", job.limits.output_bytes)
}

fn recording(job: &Job, words: &[&str]) -> Option<Recording> {
    let [code, stdout, stderr, typed_at @ ..] = words else { return None };
    let [stdout, stderr] = [stdout, stderr].map(|text| BASE64_STANDARD.decode(text).ok());
    let typed_at: Vec<_> = typed_at.iter().map(|place| place.parse().ok()).collect::<Option<_>>()?;
    Some(Recording::new(job, Ending::Exit(code.parse().ok()?), &stdout?, &stderr?, &typed_at))
}
