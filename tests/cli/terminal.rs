//! `review` and `check --watch` on a real terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::support::{BINARY, Folder, GOLDEN, MAZE};

const WAITING: &str = "Watching for changes";
const CTRL_C: &str = "\x03";

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn start(folder: &Folder, arguments: &str) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let keyboard = File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        let end = || ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        // As its controlling terminal, this one turns Ctrl-C into a signal.
        let mut command = folder.program("setsid");
        command.args(["--ctty", BINARY]).args(shlex::split(arguments).unwrap()).env("TERM", "xterm");
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let (shown, (sender, screen)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        let bytes = std::io::BufReader::new(shown).bytes().map_while(Result::ok);
        std::thread::spawn(move || bytes.into_iter().try_for_each(|byte| sender.send(byte)));
        Self { child, keyboard, screen }
    }

    /// Gives all that was shown up to `text`.
    #[track_caller]
    fn until(&self, text: &str) -> String {
        let mut shown = Vec::new();
        while !shown.ends_with(text.as_bytes()) {
            match self.screen.recv_timeout(Duration::from_secs(60)) {
                Ok(byte) => shown.push(byte),
                Err(_) => panic!("expected {text:?} after:\n{}", String::from_utf8_lossy(&shown)),
            }
        }
        String::from_utf8(shown).unwrap()
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits until the program reads single keys, as a person's pause before typing would.
    fn answer(&mut self, key: &str) {
        self.until("quit\x1b[2m?");
        while self.reads_lines() {
            std::thread::sleep(Duration::from_millis(2));
        }
        self.press(key);
    }

    fn reads_lines(&self) -> bool {
        rustix::termios::tcgetattr(&self.keyboard).unwrap().local_modes.contains(rustix::termios::LocalModes::ICANON)
    }

    fn code(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn review_takes_single_keys_and_leaves_the_terminal_as_it_was() {
    let folder = Folder::new();
    for name in ["a", "b", "c", "d"] {
        folder.write(&format!("cases/{name}"), MAZE);
    }
    let mut terminal = Terminal::start(&folder, "review");
    for key in ["x", "a", "s", "a", CTRL_C] {
        terminal.answer(key);
    }
    terminal.until("4 changes: 2 accepted, 2 skipped");
    assert_eq!(terminal.code(), Some(1));
    assert!(terminal.reads_lines());
    assert_eq!(folder.files("expected"), ["a.golden", "c.golden"]);
}

#[test]
fn watch_reruns_what_a_change_touches() {
    let folder = Folder::with_cases(&["a", "b"]);
    let source = |moves| format!("echo $1 >> runs; echo '{}'", GOLDEN.trim_end().replace("E E", moves));
    folder.write("source", source("E E"));
    folder.write(
        "mazegrade.toml",
        "build = 'echo build >> runs; sh -n source && cp source made'\nrun = 'sh made {case}'",
    );
    let mut terminal = Terminal::start(&folder, "check --watch -j1 --export-json r.json");
    let mut seen = 0;
    let mut round = |shows: &str, runs: &str| {
        let shown = terminal.until(WAITING);
        assert!(shown.contains(shows), "{shown}");
        let all = folder.read("runs");
        assert_eq!(all[std::mem::replace(&mut seen, all.len())..].trim().replace('\n', " "), runs, "{shown}");
    };
    round("2 cases: 2 passed", "build cases/a cases/b");
    folder.write("expected/b.golden", "old");
    round("2 cases: 1 passed, 1 failed", "cases/b");
    folder.write("cases/new/c", MAZE);
    round("3 cases: 1 passed, 1 failed, 1 missing", "cases/new/c");
    folder.write("source", "(");
    round("the build failed", "build");
    // Many editors save by renaming.
    std::fs::rename(folder.write(".source.swp", source("W W")).path(".source.swp"), folder.path("source")).unwrap();
    round("3 cases: 0 passed, 2 failed", "build cases/a cases/b cases/new/c");
    folder.write("mazegrade.toml", "run = ");
    round("mazegrade.toml:1:", "");
    folder.write("mazegrade.toml", "filter = 'a'");
    round("1 case: 1 passed", "");
    terminal.press(CTRL_C);
    assert_eq!(terminal.code(), Some(0));
}

#[test]
fn watch_does_not_miss_an_edit_made_during_a_run() {
    let folder = Folder::with_cases(&["a"]);
    folder
        .write("printed", "old")
        .write("solver.sh", "cat printed; cmp -s expected/a.golden printed || cp expected/a.golden printed");
    let terminal = Terminal::start(&folder, "check --watch --run 'sh solver.sh'");
    terminal.until("1 failed");
    terminal.until("Changed: printed");
    terminal.until("1 case: 1 passed");
}
