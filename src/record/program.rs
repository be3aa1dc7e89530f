//! A submission that is built once and run many times, as far as the cache does not know the outcome already.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::cache::Address;
use super::fingerprint::{self, Contents};
use super::key::Key;
use super::lab::Lab;
use super::request::Request;
use super::session::Session;
use super::snapshot::Listing;
use super::variant::{Variant, Variants};
use crate::build::Built;
use crate::build::prepare::Prepared;
use crate::build::reach;
use crate::build::tools::Tool;
use crate::code::{Edit, Source};
use crate::files::resolve;
use crate::process::{Confinement, Ending, Recording, is_interrupted};

pub struct Program {
    /// First, so that it has ended every process before the scratch folder is removed.
    session: Option<Session>,
    prepared: Prepared,
    /// Where it was handed in, if nobody else's work is there too.
    own_place: Option<PathBuf>,
    key: Key,
    /// Set once a run that the cache has as timed out has ended in time. Its other such runs are then made again.
    doubts_timeouts: bool,
    variants: Variants,
    /// Set if it is a copy of another program, and may need no build of its own.
    variant: Option<Variant>,
    /// A hash of its code, the same in any download.
    pub code: String,
    lab: Arc<Lab>,
}

#[derive(Hash)]
enum Entry<'a> {
    Build,
    BuiltFiles,
    Run(Request<'a>),
}

impl Program {
    /// Starts no process of the student's.
    pub fn new(prepared: Prepared, lab: &Arc<Lab>) -> Result<Self> {
        let submission = &prepared.submission;
        let own_place = submission.parts.is_empty().then(|| resolve(&submission.path));
        let contents = Contents::of(&prepared.scratch.path().join("work")).context("cannot read its scratch copy")?;
        let Prepared { builds, run, input_files, .. } = &prepared;
        let options = &submission.options;
        let mut key = contents.key().and(&(builds, run, input_files, options.strict_build, options.plain));
        if lab.cache.is_kept() {
            // What is on the PATH may be a version manager's script, which stays the same.
            let python = prepared.tools().find(|tool| tool.is_python()).map(Tool::locate).transpose()?;
            key = key.and(&(lab.surroundings(options).key, python.map(fingerprint::tool)));
        }
        Ok(Self {
            session: None,
            prepared,
            own_place,
            key,
            doubts_timeouts: false,
            variants: Variants::default(),
            variant: None,
            code: contents.code(),
            lab: lab.clone(),
        })
    }

    pub fn sources(&self) -> &[Source] {
        &self.prepared.sources
    }

    /// The same program with these changes to its `sources`, not yet built. It may share a build with other such copies.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self> {
        let (copy, variant) = (self.edited_plainly(edits)?, self.variants.with(&self.prepared, edits));
        Ok(if variant.is_some() { Self { key: copy.key.and("variant"), variant, ..copy } } else { copy })
    }

    /// The same, with a build of its own.
    pub fn edited_plainly(&self, edits: &[Edit]) -> Result<Self> {
        let secrets = self.lab.secrets_but(Some(&resolve(&self.prepared.submission.path)));
        Self::new(self.prepared.edited(edits, &secrets)?, &self.lab)
    }

    pub fn is_plain(&self) -> bool {
        self.prepared.options().plain
    }

    /// Whether a copy from `edited` may have differed from a plain build. Its own build never does.
    pub fn has_quick_build(&self) -> bool {
        self.variants.are_in_use()
    }

    /// Whether it is machine code, which starts at once and may read memory that it never set.
    pub fn is_native(&self) -> bool {
        self.prepared.executable().is_some()
    }

    /// The files in which it is always given its maze.
    pub fn input_files(&self) -> &[String] {
        &self.prepared.input_files
    }

    /// The name and the text of each small file that was handed in beside the code.
    pub fn data_files(&self) -> &[(String, String)] {
        &self.prepared.data_files
    }

    pub fn build(&mut self) -> Result<Built> {
        self.lab.cache.get(self.address(Entry::Build)).map_or_else(|| self.build_now(), Ok)
    }

    /// Each run starts from the files that the build left, so it depends on no other.
    pub fn run(&mut self, request: &Request) -> Result<Recording> {
        ensure!(!is_interrupted(), "interrupted");
        let request = Request { may_share: request.may_share && !self.prepared.options().plain, ..*request };
        let address = self.address(Entry::Run(Request { is_secret: false, fresh: false, ..request }));
        let known: Option<Recording> = self.lab.cache.get(address);
        let had_timed_out = known.as_ref().is_some_and(|known| known.ending == Ending::Timeout);
        if let Some(recording) = known.filter(|_| !(request.fresh || had_timed_out && self.doubts_timeouts)) {
            return Ok(recording);
        } else if self.session.is_none() {
            self.bring_back()?;
        }
        let session = self.session.as_mut().expect("it was just built");
        let recording = session.run(&self.prepared, &request, &self.lab)?;
        self.doubts_timeouts |= had_timed_out && recording.ending != Ending::Timeout;
        if recording.ending.is_its_own()
            || recording.ending == Ending::Timeout
            || request.is_probe && matches!(recording.ending, Ending::OutputLimit | Ending::MemoryLimit)
        {
            self.lab.cache.put(address, &recording);
        }
        Ok(recording)
    }

    fn build_now(&mut self) -> Result<Built> {
        let (confinement, cache) = (self.confinement()?, &self.lab.cache);
        let before = Listing::of(&confinement.writable);
        let (session, built) = match self.as_variant()? {
            Some(program) => Session::with_program(confinement, &self.prepared, &program, &self.lab)?,
            None => {
                let made = Session::build(confinement, &self.prepared, &self.lab)?;
                self.variant.iter().for_each(|variant| variant.was_built(&self.prepared));
                made
            }
        };
        if cache.is_kept() && !built.was_stopped {
            if let Some(products) = built.succeeded.then(|| session.products(&before)).flatten() {
                cache.put_bytes(self.address(Entry::BuiltFiles), |out| out.write_all(&products));
            }
            cache.put(self.address(Entry::Build), &built);
        }
        self.session = Some(session);
        Ok(built)
    }

    fn as_variant(&self) -> Result<Option<Vec<u8>>> {
        let Some(variant) = &self.variant else { return Ok(None) };
        variant.program(|marking| {
            let marked = self.edited_plainly(marking)?;
            let (_session, built) = Session::build(marked.confinement()?, &marked.prepared, &self.lab)?;
            Ok(marked.prepared.read_executable().filter(|_| built.succeeded))
        })
    }

    /// For a run that is not in the cache, though the build is.
    fn bring_back(&mut self) -> Result<()> {
        match self.lab.cache.get_bytes(self.address(Entry::BuiltFiles)) {
            Some(products) => self.session = Some(Session::resume(self.confinement()?, &products, &self.lab)?),
            None => ensure!(self.build_now()?.succeeded, "it built before, and now does not; grade it again"),
        }
        Ok(())
    }

    fn address(&self, entry: Entry) -> Address {
        (self.key, Key::of(&entry))
    }

    fn confinement(&self) -> Result<Confinement> {
        let Self { prepared, lab, .. } = self;
        let mut readable = lab.surroundings(prepared.options()).readable.clone();
        for tool in prepared.tools() {
            let tool = tool.locate()?;
            readable.extend([resolve(&tool), tool].iter().flat_map(|tool| reach::needed_by(tool, &lab.work)));
        }
        readable.sort_unstable();
        readable.dedup();
        let [writable, input] = ["work", "input"].map(|name| prepared.scratch.path().join(name));
        let secrets = lab.secrets_but(self.own_place.as_deref());
        Ok(Confinement { writable, readable, secrets, work: lab.work.clone(), input, common: lab.common() })
    }
}
