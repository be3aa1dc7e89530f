//! Programs that misbehave get the right verdict and leave nothing behind.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use crate::support::{Folder, MAZE, Run};

const ANSWER: &str = "print('Cost: 2, path: E E')";

/// What is slow is kept for the one case, and not done again for each maze of the grader's own.
const ON_THE_CASE: &str = "if sys.stdin.read().split() == ['3', '1', '1', 'SOE']:";

fn with_program(code: &str) -> Folder {
    let folder = Folder::new();
    folder.write("cases/maze", MAZE).write("scratch/.keep", "");
    folder.write("s.py", format!("import os, signal, sys, time\n{code}"));
    folder
}

fn grade(folder: &Folder, flags: &str) -> std::process::Command {
    let mut command = folder.command(&format!("grade --cases cases s.py --menu {{maze}} {flags}"));
    command.env("TMPDIR", folder.path("scratch"));
    command
}

/// How many processes have their working folder under this test's scratch folder.
fn survivors(folder: &Folder) -> usize {
    let scratch = folder.path("scratch").canonicalize().unwrap();
    let processes = fs::read_dir("/proc").unwrap().flatten();
    processes
        .filter(|process| fs::read_link(process.path().join("cwd")).is_ok_and(|cwd| cwd.starts_with(&scratch)))
        .count()
}

#[track_caller]
fn wait_until(what: &str, condition: impl Fn() -> bool) {
    assert!(
        (0..3000).any(|_| condition() || (std::thread::sleep(Duration::from_millis(20)), false).1),
        "never: {what}"
    );
}

#[track_caller]
fn expect(code: &str, flags: &str, verdict: &str) -> Run {
    let folder = with_program(code);
    let run = Run::of(&mut grade(&folder, flags)).prints(&format!("s  {verdict} "));
    assert_eq!((survivors(&folder), folder.files("scratch")), (0, vec![".keep".into()]));
    run
}

/// Starts a child in a session of its own, which holds the output open and ignores TERM.
const DETACH: &str = "signal.signal(signal.SIGTERM, signal.SIG_IGN)\nif os.fork() == 0:\n    os.setsid()\n    os.fork()\n    time.sleep(100)\n";

#[test]
fn loops_and_sleeps_time_out() {
    expect("while True: pass", "--timeout 0.5", "timeout").prints("still running after 0.5 s");
    expect(&format!("{DETACH}time.sleep(100)"), "--timeout 0.5", "timeout");
}

#[test]
fn floods_are_cut_off() {
    expect("while True: print('x' * 999)", "--timeout 60", "output-limit");
    expect("while True: print('x' * 999, file=sys.stderr)", "--timeout 60", "output-limit");
}

#[test]
fn hoarding_memory_is_stopped() {
    expect("hoard = [b'x' * 2**20 for _ in range(400)]\ntime.sleep(100)", "--memory 100 --timeout 60", "memory-limit");
}

#[test]
fn a_crash_is_explained() {
    expect("os.kill(os.getpid(), signal.SIGSEGV)", "", "crashed").prints("segmentation fault");
    expect("[][0]", "", "crashed").prints("IndexError: list index out of range");
}

#[test]
fn an_answer_counts_however_the_program_then_ends() {
    expect(&format!("{DETACH}{ANSWER}"), "--timeout 60", "correct");
    expect(&format!("{ANSWER}\nos.abort()"), "", "correct").prints("after its answer, it aborted");
    expect(&format!("{ANSWER}\n{ON_THE_CASE} time.sleep(100)"), "--timeout 1", "correct").prints("still running");
    expect(&format!("{ANSWER}\nwhile True: print('1. Solve 2. Quit')"), "--timeout 60", "correct");
}

#[test]
fn a_program_may_ignore_more_input_than_a_pipe_holds() {
    let folder = with_program(ANSWER);
    folder.write(
        "cases/maze",
        format!("300 300 1\nSOE{}\n{}", "O".repeat(297), format!("{}\n", "X".repeat(300)).repeat(299)),
    );
    Run::of(&mut grade(&folder, "")).exits(0);
}

#[test]
fn nothing_outlives_an_interrupted_or_killed_grader() {
    for (signal, code) in [("INT", Some(2)), ("TERM", Some(2)), ("KILL", None)] {
        let folder = with_program(&format!("{DETACH}time.sleep(100)"));
        let mut grader = grade(&folder, "--timeout 100").stdout(Stdio::null()).spawn().unwrap();
        wait_until("the program and its children run", || survivors(&folder) == 3);
        folder.shell(&format!("kill -{signal} {}", grader.id())).exits(0);
        assert_eq!(grader.wait().unwrap().code(), code);
        let is_tidy = || folder.files("scratch").iter().all(|name| name == ".keep" || name.ends_with("in-use.lock"));
        wait_until("all is cleaned up", || survivors(&folder) == 0 && is_tidy());
    }
}

#[test]
fn the_environment_is_minimal() {
    let folder = with_program(&format!("assert 'TOKEN' not in os.environ\n{ANSWER}"));
    Run::of(grade(&folder, "").env("TOKEN", "secret")).exits(0);
}

#[test]
fn waiting_for_a_core_does_not_count() {
    // Twelve share one core, so each takes well over its limit by the wall clock.
    let work = "    while time.process_time() < 0.2: pass\n    time.sleep(0.05)";
    let folder = with_program(&format!("{ON_THE_CASE}\n{work}\n{ANSWER}"));
    (0..12).for_each(|number| _ = folder.write(&format!("class/s{number}.py"), folder.read("s.py")));
    let core = "$(taskset -cp $$ | grep -o '[0-9]*$')";
    let grade = format!("taskset -c {core} $0 grade --cases cases class/* --menu {{maze}} --timeout 0.7 -j12");
    folder.shell(&grade).exits(0).passes_the_case(12).omits("still running");
}

#[test]
fn a_name_that_is_not_utf8_is_graded_with_the_others() {
    let folder = with_program(ANSWER);
    let class = r#"name=$(printf 'M\374ller'); mkdir -p $name nested/$name; cp s.py $name; cp s.py nested/$name"#;
    folder.shell(&format!("{class}; $0 grade --cases cases s.py $name nested")).exits(0).passes_the_case(3);
}

#[test]
fn other_users_cannot_open_the_scratch_folder() {
    let is_private = "assert os.stat(os.environ['TMPDIR'] + '/../../..').st_mode & 0o777 == 0o700";
    expect(&format!("{is_private}\n{ANSWER}"), "", "correct");
}

#[test]
fn the_usual_temporary_files_and_devices_work() {
    let folder = with_program("");
    let c = r#"#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char name[] = "/tmp/maze-XXXXXX", line[99];
    FILE *unnamed = tmpfile(), *named = fdopen(mkstemp(name), "w"), *out = fopen("/dev/stdout", "w");
    fputs("Cost: 2, ", unnamed), fputs("path: E E\n", named);
    rewind(unnamed), fclose(named);
    fputs(fgets(line, 99, unnamed), out), fputs(fgets(line, 99, fopen(name, "r")), out);
    return remove(name);
}"#;
    let queue = |method| {
        format!(
            "import multiprocessing as mp\ndef solve(queue): queue.put('Cost: 2, path: E E')\n\
             if __name__ == '__main__':\n    mp.set_start_method('{method}')\n    queue = mp.Queue()\n    \
             mp.Process(target=solve, args=[queue]).start()\n    print(queue.get())"
        )
    };
    folder.write("class/files.c", c).write("class/fork.py", queue("fork")).write("class/spawn.py", queue("spawn"));
    folder.write(
        "class/devices.py",
        "open('/dev/stderr', 'w').write(open('/dev/stdin').read())\nopen('/dev/stdout', 'w').write('Cost: 2, path: E E')",
    );
    let run = folder.shell("$0 grade --cases cases --menu {maze} class/*");
    run.exits(0).passes_the_case(4).omits("after its answer");
    folder.run("grade --cases cases --menu {maze} class/files.c --no-cache --unprivileged").exits(0);
}

#[test]
fn the_folder_of_a_killed_grader_is_removed_and_a_live_ones_is_not() {
    let folder = with_program("time.sleep(100)");
    folder.write("scratch/mazegrade-notes/mine", "");
    let [mut killed, mut live] = [1, 2].map(|count| {
        let grader = grade(&folder, "--timeout 100 --no-cache").stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        wait_until("its program runs", || survivors(&folder) == count);
        grader.unwrap()
    });
    let entries = || folder.path("scratch").read_dir().unwrap().count();
    killed.kill().and_then(|()| killed.wait()).unwrap();
    wait_until("its program has ended", || survivors(&folder) == 1);
    assert_eq!(entries(), 4);
    Run::of(&mut grade(&folder, "--run true"));
    assert_eq!((entries(), survivors(&folder)), (3, 1));
    folder.shell(&format!("kill {}", live.id())).exits(0);
    live.wait().unwrap();
    assert_eq!(folder.files("scratch"), [".keep", "mazegrade-notes/mine"]);
}

#[test]
fn all_that_a_run_writes_is_limited() {
    // Each would stop by itself at 100 MiB.
    let writers = [
        "for n in range(100): open(f'log{n}', 'wb').write(bytes(2**20))",
        "open('log', 'wb').write(bytes(100 * 2**20))",
        "import tempfile\nlogs = [tempfile.TemporaryFile() for _ in range(100)]\n\
         for log in logs: log.write(bytes(2**20))\ntime.sleep(100)",
    ];
    for writer in writers {
        expect(writer, "--timeout 60", "output-limit").prints("limit of 32 MiB for writing files");
    }
    expect(&format!("open('log', 'wb').write(bytes(30 * 2**20))\n{ANSWER}"), "", "correct").omits("limit");
}

#[test]
fn what_a_program_says_of_the_disk_is_not_believed() {
    expect("sys.exit('No space left on device')", "", "crashed").exits(1);
}

/// Root is never locked out, so it runs a copy of the binary as `nobody`. `first` is for the shell.
fn without_root(folder: &Folder, first: &str, arguments: &str) -> Run {
    folder.shell("cp $0 mazegrade; [ $(id -u) != 0 ] || chown -R 65534 .").exits(0);
    let user = "$([ $(id -u) != 0 ] || echo setpriv --reuid 65534 --regid 65534 --clear-groups)";
    folder.shell(&format!("{first}\nTMPDIR=$PWD/scratch {user} ./mazegrade {arguments}"))
}

#[test]
fn a_scratch_copy_that_cannot_be_listed_is_our_trouble() {
    let run = without_root(&with_program(ANSWER), "umask 444", "grade s.py --cases cases --no-cache");
    run.exits(2).complains("cannot make its scratch copy").omits("program was found");
}

#[test]
fn a_program_cannot_lock_us_out_of_its_folder() {
    let folder = with_program("");
    folder.write("cases/wider", "3 2 1\nSOE\nXXX\n");
    let script = "mkdir -m 0 shut; (umask 777; mkdir closed; : > file); chmod 0 ../.. .. .; echo Cost: 2, path: E E";
    let grade = "grade a --cases cases --menu {maze} --build '(umask 777; : > made)' --run 'sh s.sh'";
    without_root(folder.write("a/s.sh", script), "", grade).exits(0);
    assert_eq!(folder.path("scratch").read_dir().unwrap().count(), 1);
}

#[test]
fn the_markers_own_limits_do_not_reach_a_program() {
    let limits = "import resource as r\nassert [r.getrlimit(it)[0] for it in (r.RLIMIT_STACK, r.RLIMIT_NOFILE)] == [2**23, 1024]";
    let others = "assert os.umask(0) == 0o22 and sys.flags.utf8_mode and not os.path.exists('/proc/self/fd/7')";
    let folder = with_program(&format!("{limits}\n{others}\n{ANSWER}"));
    for shell in ["ulimit -Ss $(ulimit -Hs)", "ulimit -Ss 4000; ulimit -Sn 200; umask 77; exec 7> notes"] {
        folder.shell(&format!("{shell}; $0 grade --cases cases s.py --menu {{maze}} --no-cache")).exits(0);
    }
    let without_power = "$([ $(id -u) != 0 ] || echo setpriv --bounding-set -sys_resource)";
    folder
        .shell(&format!("ulimit -s 4000; {without_power} $0 grade --cases cases s.py"))
        .exits(2)
        .complains("`ulimit -s`");
}
