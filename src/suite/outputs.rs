//! Keeps what the user's solver printed, since it is run only once for a case.

use std::collections::HashMap;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{SpooledTempFile, spooled_tempfile};

const BYTES_IN_MEMORY: usize = 8 << 20;

pub struct Outputs(Mutex<Store>);

struct Store {
    all: SpooledTempFile,
    /// The start and length of each case's output.
    places: HashMap<String, (u64, u64)>,
}

impl Outputs {
    pub fn new() -> Self {
        Self(Mutex::new(Store { all: spooled_tempfile(BYTES_IN_MEMORY), places: HashMap::new() }))
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn keep(&self, name: &str, mut output: impl Read) -> io::Result<()> {
        let mut store = self.store();
        let place = (store.all.seek(SeekFrom::End(0))?, io::copy(&mut output, &mut store.all)?);
        store.places.insert(name.into(), place);
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.store().places.contains_key(name)
    }

    pub fn copy(&self, name: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut store = self.store();
        let &(start, length) = store.places.get(name).ok_or(io::ErrorKind::NotFound)?;
        store.all.seek(SeekFrom::Start(start))?;
        io::copy(&mut (&mut store.all).take(length), out).map(drop)
    }
}
