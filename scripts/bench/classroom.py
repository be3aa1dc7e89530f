"""Classes made from the examples and the corpus, and shell scripts that build and run them with no grader."""

import csv
import json
import shlex
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from measure import HERE, MAZEGRADE

REPOSITORY = HERE.parents[1]


class Student(NamedTuple):
    folder: Path
    is_right: bool
    is_hard_coded: bool = False


def examples(kind: str) -> list[Path]:
    return sorted((REPOSITORY / "examples/class" / kind).iterdir())


def copies_of_examples(ending: str, count: int, folder: Path) -> list[Student]:
    """Students who hand in the layered examples by turns. A comment makes each differ, so that the cache helps none."""
    sources = sorted((REPOSITORY / "examples/class/layered").rglob(f"*{ending}"))
    students = []
    for number in range(count):
        source = sources[number % len(sources)]
        file = folder / f"student-{number:03}" / source.name
        file.parent.mkdir(parents=True)
        file.write_text(f"{source.read_text()}// Student {number}\n")
        students.append(Student(file.parent, "/right-" in source.relative_to(REPOSITORY).as_posix()))
    return students


def from_corpus(kind: str, ending: str, count: int) -> list[Student]:
    """Programs that are all different: those of one language, from the last set backwards."""
    students = []
    for labels in sorted((REPOSITORY / "tests/corpus").glob(f"*/{kind}.csv"), reverse=True):
        for row in csv.DictReader(labels.read_text().splitlines()):
            folder = labels.with_suffix("") / row["name"]
            if any(folder.rglob(f"*{ending}")):
                students.append(Student(folder, row["label"] == "right", row["mazes"] == "hard-coded"))
    return students[:count]


def built_in_mazes(kind: str, folder: Path) -> list[str]:
    kit = folder / "kit.zip"
    subprocess.run([MAZEGRADE, "bundle", "student", kit, "--kind", kind], cwd=folder, capture_output=True, check=True)
    with zipfile.ZipFile(kit) as files:
        return [files.read(name).decode() for name in files.namelist() if name.startswith("cases/")]


def how_they_are_run(students: Sequence[Student], results: Path) -> list[dict[str, str]]:
    """Each one's commands and keys, as `grade` found them. Its verdicts are checked too."""
    graded: dict[str, Any] = {it["name"]: it for it in json.loads(results.read_text())["submissions"]}
    found = []
    for student in students:
        submission = graded[student.folder.name]
        verdicts = {case["verdict"] for case in submission["cases"]} - {"needs-review"}
        if verdicts - {"correct"} if student.is_right else "build-failed" in verdicts:
            sys.exit(f"benchmark: {student.folder} got the wrong verdict")
        found.append(dict(line.split(": ", 1) for line in submission["how"] if ": " in line))
    return found


def write_plain_script(student: Student, how: dict[str, str], mazes: Sequence[str], folder: Path) -> Path:
    """Builds one program as an instructor would, and runs it on each maze, or once if it holds its own."""
    shutil.copytree(student.folder, folder)
    while len(inside := list(folder.iterdir())) == 1 and inside[0].is_dir():
        folder = inside[0]
    keys = [] if how["menu"] == "nothing is typed" else shlex.split(how["menu"])
    for number, maze in enumerate(mazes[:1] if student.is_hard_coded else mazes):
        (folder / f"{number}.maze").write_text(maze)
        typed = (maze if key == "{maze}" else key.replace("{case}", f"{number}.maze") + "\n" for key in keys)
        (folder / f"{number}.maze.typed").write_text("".join(typed))
    words = shlex.split(how["build"])
    if words[0] == "javac":
        build = ["javac", "-d", ".", *(word for word in words if word.endswith(".java"))]
        run = f"java {shlex.split(how['run'])[-2]}"
    else:
        build, run = words, "./mazegrade-build"
    copies = "".join(f"cp $maze {shlex.quote(name)}; " for name in how.get("input file", "").split(", ") if name)
    script = folder / "plain.sh"
    script.write_text(
        f"cd {shlex.quote(str(folder))} && {shlex.join(build)} || exit\n"
        # The limits are for a wrong program that never ends.
        "ulimit -t 5; ulimit -f 2048\n"
        f"for maze in *.maze; do {copies}{run} $maze < $maze.typed > $maze.out; done 2> /dev/null\n"
        "exit 0\n"
    )
    return script


def write_download(sources: Sequence[Path], count: int, path: Path) -> Path:
    """A zip as Canvas makes it, in which the students hand in the sources by turns, unchanged."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for number in range(count):
            source = sources[number % len(sources)]
            name = f"{number:04}".translate(str.maketrans("0123456789", "abcdefghij"))
            download.write(source, f"student{name}_{10_000 + number}_{500_000 + number}_solver{source.suffix}")
    return path
