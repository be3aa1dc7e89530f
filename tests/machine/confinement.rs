//! What a program cannot reach. All that it tries is set up here, in the test's own folder or on loopback.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

use libtest_mimic::Trial;

use crate::only_if;
use crate::support::{BINARY, Folder, MAZE, Run, WITHOUT_LANDLOCK};

pub fn tests() -> Vec<Trial> {
    let folder = with_program(ANSWER);
    let can_confine = !Run::of(&mut grade(&folder, "--run true")).stderr.contains("cannot be confined");
    let can_mount = folder.shell("unshare -rm mount -t tmpfs none scratch").code == Some(0);
    let always = only_if!(true, nothing_is_run_where_it_cannot_be_confined);
    let confined = only_if!(
        can_confine,
        a_program_cannot_read_what_is_not_its_own_or_write_outside,
        the_files_of_marks_are_closed_even_in_a_readable_folder,
        what_a_program_puts_in_tmp_is_its_own,
        a_tool_in_the_courses_folder_does_not_open_that,
        a_shared_jvm_is_confined,
        nothing_is_sent_to_a_socket,
        other_files_keep_their_modes_dates_and_lengths,
        a_program_and_its_build_can_change_their_own_files,
        a_build_works_where_calls_cannot_be_trapped,
        only_its_own_processes_get_its_signals,
    );
    let mounted = only_if!(
        can_confine && can_mount,
        a_full_disk_is_no_programs_mark,
        a_program_that_fills_the_disk_costs_the_others_nothing,
    );
    [always, confined, mounted].into_iter().flatten().collect()
}

const ANSWER: &str = "print('Cost: 2, path: E E')";
const GRADE: &str = "grade --cases cases s.py --menu {maze}";

fn with_program(code: &str) -> Folder {
    let folder = Folder::new();
    folder.write("cases/maze", MAZE).write("scratch/.keep", "");
    folder.write("s.py", format!("import os, signal, sys, time\n{code}"));
    folder
}

fn grade(folder: &Folder, flags: &str) -> Command {
    let mut command = folder.command(&format!("{GRADE} {flags}"));
    command.env("TMPDIR", folder.path("scratch")).env_remove("MAZEGRADE_UNCONFINED");
    command
}

/// The filter on system calls is then alone, with all its rules for older kernels.
fn grade_without_landlock(folder: &Folder, flags: &str) -> Run {
    let mut command = folder.program("python3");
    command.args(["-c", WITHOUT_LANDLOCK, BINARY]).args(format!("{GRADE} --no-cache {flags}").split_whitespace());
    Run::of(command.env_remove("MAZEGRADE_UNCONFINED"))
}

#[track_caller]
fn is_right_on_any_kernel(folder: &Folder) {
    Run::of(&mut grade(folder, "")).exits(0).omits("after its answer");
    grade_without_landlock(folder, "--unconfined").exits(0).omits("after its answer");
}

/// A program that answers only if each of these expressions fails.
fn refused(attempts: &[String]) -> String {
    let attempt = |code: &String| format!("try: {code}\nexcept OSError: pass\nelse: sys.exit({code:?})\n");
    format!("import os, sys\nfrom socket import *\n{}{ANSWER}", attempts.iter().map(attempt).collect::<String>())
}

fn nothing_is_run_where_it_cannot_be_confined() {
    let folder = with_program("");
    folder.write("s.py", format!("open({:?}, 'w')\n{ANSWER}", folder.path("ran")));
    let refusal = grade_without_landlock(&folder, "").exits(2).complains("WSL").complains("--unconfined");
    assert_eq!(refusal.stderr.lines().count(), 2, "{}", refusal.stderr);
    grade_without_landlock(&folder, "--dry-run").exits(0);
    assert!(!folder.path("ran").exists());
    folder.write("mazegrade.toml", "[grade]\nunconfined = true");
    grade_without_landlock(&folder, "").exits(0).omits("Landlock").omits("confine");
    assert!(folder.path("ran").exists());
}

fn a_program_cannot_read_what_is_not_its_own_or_write_outside() {
    let folder = with_program("");
    folder.write("other/answer.py", "").write("results.json", "").write("course/data", "");
    // All of the folder is made readable, and still the secrets in it are not.
    folder.write("mazegrade.toml", "[grade]\nreadable = ['.']");
    let attempts = [
        ("cases/maze", "r"),
        ("other/answer.py", "r"),
        ("results.json", "r"),
        ("mazegrade.toml", "r"),
        (".mazegrade-cache/CACHEDIR.TAG", "r"),
        (".mazegrade-cache/new", "w"),
        ("course/data", "w"),
        ("new", "w"),
    ];
    let attempts = attempts.map(|(name, mode)| format!("({:?}, {mode:?})", folder.path(name))).join(", ");
    let allowed = folder.path("course/data");
    let code = format!(
        "open({allowed:?}), open('own', 'w')\nfor path, mode in [{attempts}]:\n    try: open(path, mode)\n    \
         except PermissionError: continue\n    raise SystemExit('opened ' + path)\n{ANSWER}"
    );
    folder.write("s.py", code);
    Run::of(&mut grade(&folder, "other --export-json results.json")).prints("s      correct");
}

fn the_files_of_marks_are_closed_even_in_a_readable_folder() {
    let folder = with_program("");
    let files =
        ["m.csv", "roster.csv", "g.csv", "blank.csv", "g.json", "out/s.txt"].map(|name| format!("shared/{name}"));
    files.iter().for_each(|name| _ = folder.write(name, ""));
    folder.write("shared/m.csv", "name,graph\ns,5\n").write("shared/roster.csv", "Username,Grade\ns,\n");
    folder.write("shared/open", "").write("mazegrade.toml", "[grade]\nreadable = ['shared']\n");
    let attempts = files.map(|name| format!("open({:?})", folder.path(&name)));
    folder.write("s.py", format!("open({:?})\n{}", folder.path("shared/open"), refused(&attempts)));
    let flags = "--manual shared/m.csv --roster shared/roster.csv --export-gradebook shared/g.csv \
        --export-manual shared/blank.csv --export-gradescope shared/g.json --export-feedback shared/out";
    Run::of(&mut grade(&folder, flags)).prints("s  correct");
}

fn what_a_program_puts_in_tmp_is_its_own() {
    let (folder, ours) = (with_program(""), tempfile::NamedTempFile::new_in("/tmp").unwrap());
    fs::write(&ours, "ours").unwrap();
    let (path, new) = (ours.path(), ours.path().with_extension("new"));
    let code = format!(
        "for path in {path:?}, {new:?}:\n    try: raise SystemExit(open(path).read())\n    except OSError: pass\n    \
         with open(path, 'w') as file: file.write('theirs')\n    assert open(path).read() == 'theirs'\n{ANSWER}"
    );
    folder.write("s.py", &code).write("t.py", code).write("cases/again", format!("Again\n{MAZE}"));
    Run::of(&mut grade(&folder, "t.py -j1")).exits(0).omits("after its answer");
    assert_eq!((fs::read_to_string(path).unwrap().as_str(), new.exists()), ("ours", false));
}

fn a_tool_in_the_courses_folder_does_not_open_that() {
    let folder = with_program("");
    let private =
        ["class/other/s.py", "results.json", "gradebook.csv", "lib/model.py", "tools/share/keys", "tools/notes"];
    private.iter().for_each(|name| _ = folder.write(name, "private"));
    folder.write("tools/bin/make", "#!/bin/sh\ncat ${0%/*}/../lib/part").write("tools/lib/part", "");
    folder.shell("chmod +x tools/bin/make && python3 -m venv --without-pip .").exits(0);
    folder.shell("cd lib/python*/site-packages && touch installed.py").exits(0);
    let attempts = private.map(|name| format!("open({:?})", folder.path(name)));
    folder.write("class/s/s.py", format!("import installed\n{}", refused(&attempts)));
    let grade = "$0 grade --cases $c/cases $c/class/s --menu {maze} --build make --no-cache";
    for place in [".", "scratch"] {
        folder.shell(&format!("c=$PWD; cd {place}; PATH=$c/bin:$c:$c/tools/bin:$PATH {grade}")).exits(0);
    }
}

fn a_shared_jvm_is_confined() {
    let folder = with_program("");
    let code = format!(
        "class A {{ public static void main(String[] a) {{ try {{ new java.io.FileReader({:?}); }}\n\
         catch (java.io.IOException denied) {{ System.out.println(\"Cost: 2, path: E E\"); }} }} }}",
        folder.path("cases/maze")
    );
    folder.write("A.java", code).run("grade --cases cases --menu {maze} --timeout 60 A.java").exits(0);
}

fn nothing_is_sent_to_a_socket() {
    let folder = with_program("");
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let [stream_path, datagram_path] = ["stream", "datagram"].map(|name| folder.path(name));
    let (stream, datagram) = (UnixListener::bind(&stream_path).unwrap(), UnixDatagram::bind(&datagram_path).unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    const MPTCP: u32 = 262;
    let attempts = [
        format!("socket().connect(('127.0.0.1', {tcp_port}))"),
        format!("socket(AF_INET, SOCK_STREAM, {MPTCP}).connect(('127.0.0.1', {tcp_port}))"),
        format!("socket(AF_INET, SOCK_DGRAM).sendto(b'maze', ('127.0.0.1', {udp_port}))"),
        format!("socket(AF_UNIX).connect({stream_path:?})"),
        format!("socket(AF_UNIX, SOCK_DGRAM).sendto(b'maze', {datagram_path:?})"),
        format!("socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b'maze', {datagram_path:?})"),
    ];
    folder.write("s.py", refused(&attempts) + "\nsocketpair()");
    is_right_on_any_kernel(&folder);
    let heard = [
        tcp.set_nonblocking(true).and_then(|()| tcp.accept().map(drop)),
        udp.set_nonblocking(true).and_then(|()| udp.recv(&mut [0; 9]).map(drop)),
        stream.set_nonblocking(true).and_then(|()| stream.accept().map(drop)),
        datagram.set_nonblocking(true).and_then(|()| datagram.recv(&mut [0; 9]).map(drop)),
    ];
    assert_eq!(heard.map(|heard| heard.map_err(|error| error.kind())), [Err(ErrorKind::WouldBlock); 4]);
}

fn other_files_keep_their_modes_dates_and_lengths() {
    let folder = with_program("");
    folder.write("course/notes", "text").write("mazegrade.toml", "[grade]\nreadable = ['course']");
    let path = folder.path("course/notes");
    let attempts = [
        "os.chmod(path, 0o777)",
        "os.chmod(os.open(path, os.O_RDONLY), 0o777)",
        "os.chmod('link', 0o777)",
        "os.chmod(os.path.relpath(path), 0o777)",
        "os.chmod('notes', 0o777, dir_fd=os.open(os.path.dirname(path), os.O_RDONLY))",
        "os.utime(path, (1, 1))",
        "os.utime(os.open(path, os.O_RDONLY))",
        "os.setxattr(path, 'user.maze', b'SOE')",
        "os.truncate(path, 0)",
        "os.open(path, os.O_RDONLY | os.O_TRUNC)",
    ];
    let start = format!("import os\npath = {path:?}\nos.symlink(path, 'link')\nos.chown(path, os.getuid(), -1)\n");
    folder.write("s.py", start + &refused(&attempts.map(String::from)));
    let changed_at = || path.metadata().map(|file| (file.ctime(), file.ctime_nsec())).unwrap();
    let before = changed_at();
    is_right_on_any_kernel(&folder);
    assert_eq!(changed_at(), before);
}

fn a_program_and_its_build_can_change_their_own_files() {
    let code = "import shutil\nassert os.stat('built').st_mode & 0o777 == 0o751 and os.stat('built').st_mtime == 9\n\
        os.utime('built', (1, 2)), os.chmod(os.open('built', os.O_RDONLY), 0o640), shutil.copy2('built', 'copy')\n\
        assert os.stat('copy').st_mode & 0o777 == 0o640 and os.stat('copy').st_mtime == 2\n\
        os.symlink('nowhere', 'link'), os.utime('link', (3, 3), follow_symlinks=False)\n";
    let folder = with_program(&format!("{code}{ANSWER}"));
    let build = "touch -d @9 first && chmod 751 first && cp -p first built";
    Run::of(&mut grade(&folder, &format!("--build '{build}'"))).exits(0);
}

/// As in a container whose own manager has taken the traps: a process can be under only one set.
fn a_build_works_where_calls_cannot_be_trapped() {
    let with_traps_taken = r#"
import ctypes, os, struct, subprocess, sys
code, libc, word = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0x7FFF0000)), ctypes.CDLL(None), ctypes.c_long
assert libc.prctl(38, word(1), word(0), word(0), word(0)) == 0
seccomp = {"x86_64": 317, "aarch64": 277}[os.uname().machine]
libc.syscall(word(seccomp), word(1), word(8), struct.pack("HP", 1, ctypes.addressof(code)))
sys.exit(subprocess.call(sys.argv[1:]))
"#;
    let folder = with_program("");
    let path = folder.path("cases/maze");
    let code = format!(
        "#include <stdio.h>\n#include <sys/stat.h>\nint main() {{ if (!chmod({path:?}, 0777)) puts(\"Cost: 2, path: E E\"); }}"
    );
    let mode = path.metadata().unwrap().mode();
    let mut grade = folder.write("s.c", code).program("python3");
    Run::of(grade.args(["-c", with_traps_taken, BINARY, "grade", "--cases", "cases", "s.c"])).exits(0);
    assert_eq!(path.metadata().unwrap().mode(), mode);
}

fn only_its_own_processes_get_its_signals() {
    let mut bystander = Command::new("sleep").arg("100").spawn().unwrap();
    let own = "import subprocess\nchild = subprocess.Popen(['sleep', '100'])\nchild.kill(), child.wait()\n";
    let folder = with_program(&(own.to_owned() + &refused(&[format!("os.kill({}, 15)", bystander.id())])));
    is_right_on_any_kernel(&folder);
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

/// With the scratch folder on a disk of 12 MiB, which only this command sees.
fn on_small_disk(folder: &Folder, command: &str) -> Run {
    let script = format!("mount -t tmpfs -o size=12m none scratch && export TMPDIR=$PWD/scratch && {command}");
    Run::of(folder.program("unshare").args(["-rm", "sh", "-c", &script, BINARY]))
}

fn a_full_disk_is_no_programs_mark() {
    let code =
        format!("try: open('log', 'wb').write(bytes(20 * 2**20))\nexcept OSError as e: print(e)\nelse: {ANSWER}");
    let folder = with_program(&code);
    on_small_disk(&folder, &format!("$0 {GRADE}")).exits(2).complains("the disk that holds the scratch folder is full");
    Run::of(&mut grade(&folder, "")).exits(0);
}

fn a_program_that_fills_the_disk_costs_the_others_nothing() {
    let patient = "for _ in range(20):\n    with open('notes', 'wb') as notes: notes.write(bytes(9000))\n    \
        os.remove('notes'), time.sleep(0.02)\n";
    let folder = with_program(&format!("{patient}{ANSWER}"));
    let filler = "import time\nlog = open('log', 'wb', 0)\nfor _ in range(9000):\n    try: log.write(bytes(4096))\n    \
        except OSError: time.sleep(0.0001)";
    folder.write("filler.py", filler).write("cases/again", "3 2 1\nSOE\nXXX\n");
    let run = on_small_disk(&folder, &format!("$0 {GRADE} filler.py -j2 --export-json -")).exits(2);
    let graded = run.json()["submissions"][0].clone();
    let cases = graded["cases"].as_array().unwrap();
    assert!(graded["name"] == "s" && cases.iter().all(|case| case["verdict"] == "correct"), "{graded:#}");
}
