//! A program's processes and its working folder, from its build to its last run.

use std::fs;
use std::io::Write;

use anyhow::{Context, Result};

use super::jvm::{self, Kit, SharedJvm};
use super::lab::Lab;
use super::request::Request;
use super::snapshot::{self, Listing, Snapshot};
use crate::build::tools::Tool;
use crate::build::{Built, Prepared, build};
use crate::process::{Confinement, Ending, Job, Purpose, Recording, Runner, make_executable};

/// The output for a larger input goes through a pipe, which is quicker.
const MAX_INPUT_BYTES_ON_TERMINAL: usize = 10_500;
/// A build that makes more is done again when it is needed.
const MAX_PRODUCT_BYTES: usize = 32 << 20;

pub struct Session {
    jvm: SharedJvm,
    runner: Runner,
    confinement: Confinement,
    as_built: Snapshot,
}

impl Session {
    pub fn build(confinement: Confinement, prepared: &Prepared, lab: &Lab) -> Result<(Self, Built)> {
        let mut runner = Runner::start(&confinement)?;
        // We copy files for the shared compiler, and a command that came before could have left links among them.
        let may_share = !prepared.options().plain && prepared.builds.len() == 1;
        let built = build(prepared, &lab.headers, &mut |job| {
            let shared = || may_share.then(|| lab.kit.compile(job, &confinement)).flatten();
            lab.room.repeating(|| shared().map_or_else(|| runner.run(job), Ok))
        })?;
        Ok((Self::new(runner, confinement, lab)?, built))
    }

    /// Starts from a program that is as its build would have made it.
    pub fn with_program(
        confinement: Confinement,
        prepared: &Prepared,
        program: &[u8],
        lab: &Lab,
    ) -> Result<(Self, Built)> {
        let path = prepared.executable().expect("it is a compiled program");
        let write = || fs::File::create(&path).and_then(|mut file| file.write_all(program).and(make_executable(&file)));
        lab.room.repeating(|| write().context("cannot write to the scratch folder"))?;
        let session = Self::new(Runner::start(&confinement)?, confinement, lab)?;
        Ok((session, Built { succeeded: true, ..Built::default() }))
    }

    /// Starts from what `products` gave for another copy of the same program.
    pub fn resume(confinement: Confinement, products: &[u8], lab: &Lab) -> Result<Self> {
        let unpack = || snapshot::unpack(products, &confinement.writable, |_| true).context("cannot restore its build");
        lab.room.repeating(unpack)?;
        Self::new(Runner::start(&confinement)?, confinement, lab)
    }

    fn new(runner: Runner, confinement: Confinement, lab: &Lab) -> Result<Self> {
        let as_built = lab.room.repeating(|| Snapshot::take(&confinement.writable).context("cannot copy its build"))?;
        Ok(Self { jvm: SharedJvm::default(), runner, confinement, as_built })
    }

    /// The files that the build made or changed, if they would turn another copy into this one.
    pub fn products(&self, before: &Listing) -> Option<Vec<u8>> {
        let after = &self.as_built.listing;
        if !after.has_all_of(before) {
            return None;
        }
        let mut products = vec![0; MAX_PRODUCT_BYTES];
        let mut room = &mut products[..];
        after.pack(after.since(before), &mut room).ok()?;
        let length = MAX_PRODUCT_BYTES - room.len();
        products.truncate(length);
        // A script or a link may name the scratch folder, which is another each time.
        let scratch = self.confinement.writable.parent()?.as_os_str().as_encoded_bytes();
        memchr::memmem::find(&products, scratch).is_none().then_some(products)
    }

    pub fn run(&mut self, prepared: &Prepared, request: &Request, lab: &Lab) -> Result<Recording> {
        let recording = lab.room.with(self, |session| session.run_once(prepared, request, &lab.kit), Self::tidy)?;
        if recording.ending == Ending::FileLimit {
            self.tidy();
        }
        Ok(recording)
    }

    /// Gives back the room that the last run took. If that fails, so does the next run.
    fn tidy(&mut self) {
        self.confinement.clear_stand_in();
        let _ = self.as_built.restore();
    }

    fn run_once(&mut self, prepared: &Prepared, request: &Request, kit: &Kit) -> Result<Recording> {
        let file = self.confinement.input.join("maze.txt").to_string_lossy().into_owned();
        let mut job = Job {
            purpose: Purpose::Run,
            on_terminal: request.inputs[0].len() <= MAX_INPUT_BYTES_ON_TERMINAL,
            ..prepared.job(&prepared.run, Some(&file), request.script.typed(request.inputs, &file), request.limits)?
        };
        let class_path = (prepared.run.tool() == Some(Tool::Java)).then(|| jvm::adjust(&mut job)).flatten();
        let mut shared = None;
        if let Some(class_path) = class_path.filter(|_| request.may_share) {
            self.lay_out(prepared, request, &file)?;
            shared = self.jvm.run(&job, class_path, request.is_secret, kit, &self.confinement)?;
        }
        let mut recording = match shared {
            Some(recording) => recording,
            None => self.lay_out(prepared, request, &file).and_then(|()| self.runner.run(&job))?,
        };
        if !recording.is_normal() {
            prepared.rule_out_our_fault(&prepared.run, &recording)?;
        }
        // The scratch folder's name differs from run to run, and means nothing to a reader.
        recording.replace(&format!("{}/", prepared.root.display()), "");
        recording.replace(&file, "maze.txt");
        Ok(recording)
    }

    fn lay_out(&mut self, prepared: &Prepared, request: &Request, file: &str) -> Result<()> {
        self.as_built.restore().context("cannot undo what its last run did to the scratch folder")?;
        // Writing over a file makes ext4 send it to the disk at once.
        let _ = fs::remove_file(file);
        fs::write(file, request.inputs[0]).context("cannot write the maze to the scratch folder")?;
        let mazes = prepared.input_files.iter().map(|name| (name.as_str(), request.inputs[0]));
        mazes.chain(request.files.iter().copied()).try_for_each(|(name, text)| {
            prepared.place(name, text).with_context(|| format!("cannot write {name} in the scratch folder"))
        })
    }
}
