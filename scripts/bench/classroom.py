"""Builds and runs the example class with no grader: the same commands, on the same mazes."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from measure import HERE, MAZEGRADE

REPOSITORY = HERE.parents[1]
CORRIDOR_SIDE = 447


def submissions(kind: str) -> list[Path]:
    return sorted((REPOSITORY / "examples/class" / kind).iterdir())


def corridor(kind: str) -> str:
    """The long corridor, which `grade` also gives to a program that is otherwise right."""
    side = CORRIDOR_SIDE
    walls = {1: "#" * (side - 1) + " ", 3: " " + "#" * (side - 1)}
    rows = [walls.get(number % 4, " " * side) for number in range(side)]
    grid = "\n".join(["s" + rows[0][1:], *rows[1:-1], "t" + rows[-1][1:]]) + "\n"
    if kind == "flat":
        return f"{side} {side}\n{grid}"
    return f"{side}\n{side}\n1\n" + grid.translate(str.maketrans("# st", "XOSE"))


def write_scripts(kind: str, folder: Path) -> list[Path]:
    """One shell script for each submission, from what a first `grade` says that it did."""
    argv: list[str | Path] = [MAZEGRADE, "grade", "--kind", kind, "--export-json", "-", *submissions(kind)]
    results = json.loads(subprocess.run(argv, cwd=folder, capture_output=True, check=False).stdout)
    long_case = folder / f"{kind}-corridor.txt"
    long_case.write_text(corridor(kind))
    built_in = sorted((REPOSITORY / "src/grade/builtin" / kind).iterdir())
    scripts = []
    for source, graded in zip(submissions(kind), results["submissions"], strict=True):
        how = dict(line.split(": ", 1) for line in graded["how"])
        is_right = all(case["verdict"] == "correct" for case in graded["cases"])
        is_hard_coded = len(graded["cases"]) < len(built_in)
        if is_right != (source.name.startswith("right-") or is_hard_coded):
            sys.exit(f"benchmark: {source.name} got the wrong verdict")
        cases = built_in[:2] if is_hard_coded else built_in + [long_case] * is_right
        script = folder / f"{kind}-{source.stem}.sh"
        script.write_text(direct_run(source, how, cases, script.with_suffix("")))
        scripts.append(script)
    return scripts


def direct_run(source: Path, how: dict[str, str], cases: list[Path], folder: Path) -> str:
    folder.mkdir()
    root = source
    while root.is_dir() and len(inside := list(root.iterdir())) == 1 and inside[0].is_dir():
        root = inside[0]

    def command(step: str) -> str:
        # As `grade` does, skip any version manager's slow wrapper.
        return how[step].replace("python3", shlex.quote(str(Path(sys.executable).resolve())), 1)

    copied = shlex.quote(f"{root}/." if root.is_dir() else str(root))
    lines = [f"cd {shlex.quote(str(folder))} && rm -rf copy && mkdir copy && cd copy && cp -r {copied} . || exit"]
    lines.append(f"{command('build')} || exit")
    for case in cases:
        words = [case.read_text() if word == "{maze}" else f"{word}\n" for word in how["menu"].split()]
        (folder / case.name).write_text("".join(words))
        run = command("run").replace("{case}", shlex.quote(str(case)))
        lines.append(f"{run} < ../{case.name} > ../output 2>&1")
    return "\n".join([*lines, "exit 0\n"])
