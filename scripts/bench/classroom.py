"""Classes made from the example programs, and shell scripts that build and run them with no grader."""

import json
import shlex
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from measure import HERE, MAZEGRADE

REPOSITORY = HERE.parents[1]
# What an instructor would type, by the ending of the source.
PLAIN_COMMANDS = {".java": ("javac {name}", "java {stem}"), ".cpp": ("g++ {name}", "./a.out")}


def examples(kind: str) -> list[Path]:
    return sorted((REPOSITORY / "examples/class" / kind).iterdir())


def layered_sources(ending: str) -> list[Path]:
    """The layered examples in one language. Each is one file, and half of them are wrong."""
    return sorted((REPOSITORY / "examples/class/layered").rglob(f"*{ending}"))


def write_copies(sources: Sequence[Path], count: int, folder: Path) -> list[Path]:
    """Students who hand in the sources by turns. A comment makes each differ, so that the cache helps none."""
    files = []
    for number in range(count):
        source = sources[number % len(sources)]
        file = folder / f"student-{number:03}" / source.name
        file.parent.mkdir(parents=True)
        file.write_text(f"{source.read_text()}// Student {number}\n")
        files.append(file)
    return files


def menus(files: Sequence[Path], sources: Sequence[Path]) -> list[list[str]]:
    """What to type into the first copy of each source, as `grade` finds it. Its verdicts are checked too."""
    firsts = [file.parent for file in files[: len(sources)]]
    argv: list[str | Path] = [MAZEGRADE, "grade", "--kind", "layered", "--no-cache", "--export-json", "-", *firsts]
    results = json.loads(subprocess.run(argv, cwd=firsts[0].parent, capture_output=True, check=False).stdout)
    found = []
    for source, graded in zip(sources, results["submissions"], strict=True):
        is_right = all(case["verdict"] == "correct" for case in graded["cases"])
        if is_right != any(name.startswith("right-") for name in (source.name, source.parent.name)):
            sys.exit(f"benchmark: {source} got the wrong verdict")
        found.append(next(line for line in graded["how"] if line.startswith("menu: ")).split()[1:])
    return found


def write_plain_script(file: Path, menu: Sequence[str], folder: Path) -> Path:
    """Builds one program, and runs it once on each built-in maze."""
    folder.mkdir(parents=True)
    shutil.copy(file, folder)
    for case in (REPOSITORY / "src/maze/builtin/layered").iterdir():
        typed = (case.read_text() if word == "{maze}" else f"{word}\n" for word in menu)
        (folder / f"{case.stem}.in").write_text("".join(typed))
    build, run = (command.format(name=file.name, stem=file.stem) for command in PLAIN_COMMANDS[file.suffix])
    script = folder / "plain.sh"
    script.write_text(
        f"cd {shlex.quote(str(folder))} && {build} || exit\n"
        f'for maze in *.in; do {run} < "$maze" > "$maze.out" 2>&1; done\n'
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
