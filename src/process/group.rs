//! A process with all that it starts: a process group on Unix, and a job on Windows.

use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::process::recording::Ending;

/// All of it has ended once this is dropped.
pub struct Group(pub Box<dyn ChildWrapper>);

impl Group {
    pub fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }

    /// How the first process ended, if it has. The others are then ended too.
    pub fn ending(&mut self) -> io::Result<Option<Ending>> {
        let status = self.0.inner_mut().try_wait()?;
        Ok(status.inspect(|_| drop(self.0.start_kill())).map(Ending::from))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails only if none is left.
        if self.0.start_kill().is_ok() {
            let _ = self.0.wait();
        }
    }
}
