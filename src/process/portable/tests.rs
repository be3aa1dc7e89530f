//! These run on every system. The program that they start is this test binary, in the part that a variable names.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io, process, thread};

use tempfile::TempDir;

use super::Runner;
use crate::process::Purpose;
use crate::process::job::Job;
use crate::process::recording::{Ending, Limits, Recording};
use crate::process::shell::{SHELL, quote};

const LONG: Duration = Duration::from_secs(60);
const ACTOR: [&str; 4] = ["--exact", "process::portable::tests::actor", "--ignored", "--nocapture"];

#[test]
#[ignore = "not a test: the program that the others run"]
fn actor() {
    let read_line = || {
        // A reader of its own, which keeps whatever else was ready.
        let mut stdin = io::stdin().lock();
        let ready = String::from_utf8_lossy(stdin.fill_buf().unwrap()).into_owned();
        stdin.consume(ready.len());
        ready.lines().next().unwrap_or("nothing").to_owned()
    };
    let Ok(part) = env::var("PART") else { return };
    match part.as_str() {
        "two readers" => {
            thread::sleep(Duration::from_millis(500));
            println!("got {}, {} and {}", read_line(), read_line(), read_line());
        }
        "fails" => {
            eprintln!("broken");
            process::exit(3);
        }
        "floods" => while io::stdout().write_all(&[b'x'; 999]).is_ok() {},
        "holds a socket" => {
            let _held = TcpStream::connect(env::var("ADDRESS").unwrap()).unwrap();
            println!("connected");
            thread::sleep(2 * LONG);
        }
        "leaves a child" | "waits for a child" => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args(ACTOR).env("PART", "holds a socket").stdout(process::Stdio::piped());
            let mut child = child.spawn().unwrap();
            BufReader::new(child.stdout.as_mut().unwrap())
                .lines()
                .find(|line| line.as_ref().unwrap().contains("connected"));
            if part == "leaves a child" {
                process::exit(0);
            }
            child.wait().unwrap();
        }
        other => panic!("no such part: {other}"),
    }
}

fn job(folder: &TempDir, part: &str) -> Job {
    let program = env::current_exe().unwrap().to_string_lossy().into_owned();
    Job {
        purpose: Purpose::Run,
        argv: [program.as_str()].into_iter().chain(ACTOR).map(String::from).collect(),
        dir: folder.path().into(),
        env: env::vars().chain([("PART".into(), part.into())]).collect(),
        typed: Vec::new(),
        limits: Limits { time: LONG, output_bytes: 10_000, memory_bytes: 1 << 30 },
        on_terminal: false,
    }
}

fn through_shell(job: Job, line: String) -> Job {
    Job { argv: SHELL.map(String::from).into_iter().chain([line]).collect(), ..job }
}

fn run(job: &Job) -> Recording {
    Runner.run(job).unwrap()
}

#[test]
fn a_slow_starter_gets_one_piece_for_each_read_and_then_the_end() {
    let folder = TempDir::new().unwrap();
    let recording = run(&Job { typed: vec!["one\n".into(), "two\n".into()], ..job(&folder, "two readers") });
    assert!(recording.stdout.contains("got one, two and nothing"), "{}", recording.stdout);
}

#[test]
fn a_failure_keeps_its_code_and_its_complaint_though_it_reads_nothing() {
    let folder = TempDir::new().unwrap();
    let recording = run(&Job { typed: vec!["x".repeat(1 << 20)], ..job(&folder, "fails") });
    assert!(recording.ending == Ending::Exit(3));
    assert_eq!(recording.stderr.trim(), "broken");
}

#[test]
fn a_flood_is_cut_off() {
    let recording = run(&job(&TempDir::new().unwrap(), "floods"));
    assert!(recording.ending == Ending::OutputLimit);
    assert!(recording.stdout.contains("xxx") && recording.stdout.len() <= 10_000);
}

/// The grandchild holds a connection to us, which closes only when it has ended.
fn ending_of_whole_tree(part: &str, time: Duration) -> Ending {
    let (folder, listener) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let mut job = job(&folder, part);
    job.env.push(("ADDRESS".into(), listener.local_addr().unwrap().to_string()));
    job.limits.time = time;
    let line = job.argv.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ");
    let ending = run(&through_shell(job, line)).ending;
    listener.set_nonblocking(true).unwrap();
    let (mut held, _) = listener.accept().expect("the grandchild had started");
    held.set_nonblocking(false).and_then(|()| held.set_read_timeout(Some(LONG / 4))).unwrap();
    let read = io::Read::read(&mut held, &mut [0]).map_err(|error| error.kind());
    assert!(matches!(read, Ok(0) | Err(io::ErrorKind::ConnectionReset)), "the grandchild lives: {read:?}");
    ending
}

#[test]
fn a_timeout_ends_the_whole_tree() {
    assert!(ending_of_whole_tree("waits for a child", Duration::from_secs(5)) == Ending::Timeout);
}

#[test]
fn a_program_that_ends_takes_its_children_along() {
    assert!(ending_of_whole_tree("leaves a child", LONG) == Ending::Exit(0));
}

#[test]
fn the_shell_gets_quotes_as_they_were_typed() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a maze & more.txt"), "SOE").unwrap();
    let line = format!("{} {}", if cfg!(windows) { "type" } else { "cat" }, quote("a maze & more.txt"));
    assert_eq!(run(&through_shell(job(&folder, "none"), line)).stdout.trim(), "SOE");
}
