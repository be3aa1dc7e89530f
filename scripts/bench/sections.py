"""What is measured. A section makes its inputs, races some commands and yields rows; list it in SECTIONS.

Golden files come from mazegrade, and every peer must match them: turnt and diff by their exit
codes, and the solvers by what they print.
"""

import os
import shlex
import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import awkward
import grading
import inputs
from measure import HERE, JOBS, MAZEGRADE, TOOLS, Bench, Command
from table import Row, faster, growth, memory_under, memory_within, time_within

BASELINE = TOOLS / "baseline"

RUN_COUNT = 2_000
# Each size, and the one with a tenth of its cases or cells.
SMALL_COUNTS = 10_000, 1_000
LAYERED_SIDES = 200, 93
FLAT_SIDES = 1000, 316

SMALL = "10,000 small cases"
LAYERED = "layered 200×200×200"
FLAT = "flat 1000×1000"


def check(suite: Path, *flags: str) -> Command:
    return Command([MAZEGRADE, "check", *flags], suite)


def check_changed(suite: Path) -> Command:
    inputs.change_every_line(suite)
    return replace(check(suite, "--expected", "changed"), exit_code=1)


def small_suite(bench: Bench, count: int = SMALL_COUNTS[0]) -> Path:
    return inputs.suite(bench.folder / str(count), inputs.small_cases(count))


def one_maze(bench: Bench, make: Callable[[int], bytes], side: int) -> Path:
    return inputs.suite(bench.folder / str(side), [("maze.txt", make(side))])


def solve(suite: Path, *argv: str | Path) -> Command:
    """Gives the maze of `one_maze` to a solver, by default ours."""
    maze, golden = suite / "cases/maze.txt", suite / "expected/maze.txt.golden"
    return Command(argv or [MAZEGRADE, "solve"], suite, stdin=maze, prints=golden)


def bare_loop(suite: Path, cases: list[str]) -> Command:
    """Runs the baseline on every case, in one loop for each core, and throws its output away."""
    shares = (shlex.join(cases[core :: int(JOBS)]) for core in range(int(JOBS)))
    loops = (f'for case in {share}; do "$1" < "$case" > /dev/null; done &\n' for share in shares)
    (suite / "loop.sh").write_text("".join(loops) + "wait\n")
    return Command(["sh", "loop.sh", BASELINE], suite)


def turnt(bench: Bench) -> Iterator[Row]:
    """2,000 cases, by our solver and with --run, beside a bare shell loop, xargs with diff, and turnt"""
    suite = small_suite(bench, RUN_COUNT)
    cases = sorted(f"cases/{case.name}" for case in (suite / "cases").iterdir())
    command = f"{shlex.quote(str(BASELINE))} < {{filename}}"
    settings = f"command = '''{command}'''\nout_dir = '../expected'\noutput.'txt.golden' = '-'\n"
    (suite / "cases/turnt.toml").write_text(settings)
    peer = Command([TOOLS / "venv/bin/turnt", "-j", "--diff", *cases], suite, once=True)
    (suite / "names").write_text("".join(f"{Path(case).name}\n" for case in cases))
    compare = '"$0" < "cases/$1" | diff -u "expected/$1.golden" -'
    argv: list[str | Path] = ["xargs", "-n", "1", "-P", JOBS, "sh", "-c", compare, BASELINE]
    xargs = Command(argv, suite, stdin=suite / "names", once=True)
    ours, own, bare, by_xargs, theirs = bench.race(
        check(suite), check(suite, "--run", shlex.quote(str(BASELINE))), bare_loop(suite, cases), xargs, peer
    )
    yield faster(f"`check`, {RUN_COUNT:,} small cases", "turnt with `baseline.cpp` (one run)", ours, theirs, 100)
    work = f"`check --run` with `baseline.cpp`, {RUN_COUNT:,} small cases"
    yield time_within(work, "a shell loop on each core that compares nothing", own, bare, 1.1)
    yield faster(work, "turnt (one run)", own, theirs, 1.5)
    yield faster(work, "`xargs` with `diff` (one run)", own, by_xargs, 1.5)


def small(bench: Bench) -> Iterator[Row]:
    """small cases beside diff, on one thread, under update, and beside the binary that --earlier names"""
    suite, small_one = (small_suite(bench, count) for count in SMALL_COUNTS)
    shutil.copytree(suite / "expected", suite / "copy")
    ours, diff, tenth, one_thread, update = bench.race(
        check(suite),
        Command(["diff", "-rq", "expected", "copy"], suite),
        check(small_one),
        check(suite, "--jobs", "1"),
        Command([MAZEGRADE, "update"], suite),
    )
    work = f"`check`, {SMALL}"
    yield time_within(work, "`diff -rq`", ours, diff, 1.25)
    yield growth(work, ours, tenth)
    yield faster(work, "one thread", ours, one_thread)
    yield time_within(f"`update`, {SMALL}, up to date", "`check`", update, ours)
    if bench.earlier:
        ours, earlier = bench.race(check(suite), Command([bench.earlier, "check"], suite))
        yield time_within(work, "the earlier binary", ours, earlier, 1.0)


def layered(bench: Bench) -> Iterator[Row]:
    """one large layered maze beside the baseline, scipy and pathfinding"""
    suite, small_one = (one_maze(bench, inputs.large_layered, side) for side in LAYERED_SIDES)
    ours, tenth, baseline, scipy, pathfinding = bench.race(
        solve(suite),
        solve(small_one),
        solve(suite, BASELINE),
        solve(suite, sys.executable, HERE / "peers/csgraph.py"),
        solve(suite, TOOLS / "cargo/release/examples/pathfinding-peer"),
    )
    work = f"`solve`, {LAYERED}"
    yield faster(work, "`baseline.cpp`", ours, baseline, 20, memory_at_most=0.1)
    yield faster(work, "scipy's `csgraph`", ours, scipy)
    yield faster(work, "the `pathfinding` crate", ours, pathfinding)
    yield growth(work, ours, tenth)


def flat(bench: Bench) -> Iterator[Row]:
    """one large flat maze: solved beside the baseline, checked, and failed"""
    suite, small_one = (one_maze(bench, inputs.large_flat, side) for side in FLAT_SIDES)
    megabytes = (suite / "expected/maze.txt.golden").stat().st_size / 1e6
    pair = solve(suite), solve(suite, BASELINE)
    ours, baseline, tenth = bench.race(*pair, solve(small_one))
    work = f"`solve`, {FLAT}"
    yield faster(f"{work} ({megabytes:.0f} MB of transcript)", "`baseline.cpp`", ours, baseline, 10, memory_at_most=0.5)
    yield growth(work, ours, tenth)
    ours, baseline = bench.race(*(replace(command, stdout=suite / "transcript") for command in pair))
    yield faster(f"{work}, into a file", "`baseline.cpp`", ours, baseline)

    passing, failing, passing_tenth, failing_tenth = bench.race(
        check(suite), check_changed(suite), check(small_one), check_changed(small_one)
    )
    work = f"`check`, {FLAT}"
    yield memory_under(work, passing, 100)
    yield growth(work, passing, passing_tenth)
    work += ", every golden line changed"
    yield time_within(work, "the passing run", failing, passing, 3)
    yield memory_under(work, failing, 200)
    yield growth(work, failing, failing_tenth)


def memory(bench: Bench) -> Iterator[Row]:
    """memory with thousands of failures, and with several huge mazes"""
    (failing,) = bench.race(check_changed(small_suite(bench)))
    yield memory_under(f"`check`, {SMALL}, all failing", failing, 100)

    maze = inputs.large_layered(LAYERED_SIDES[0])
    suite = inputs.suite(bench.folder / "huge", [(f"{number}.txt", maze) for number in range(4)])
    # A thread for each, so that the result does not depend on how many cores there are.
    four, one = bench.race(check(suite, "--jobs", "4"), check(suite, "cases/0.txt"))
    yield memory_within(f"`check -j4`, four mazes, {LAYERED}", "one of them", four, one, 1.25)

    suite = one_maze(bench, inputs.large_flat, FLAT_SIDES[0])
    for number in range(3):
        os.link(suite / "cases/maze.txt", suite / f"cases/{number}.txt")
        os.link(suite / "expected/maze.txt.golden", suite / f"expected/{number}.txt.golden")
    (four,) = bench.race(check(suite, "--jobs", "4"))
    yield memory_under(f"`check -j4`, four mazes, {FLAT}", four, 100)


SECTIONS = {
    section.__name__: section for section in (turnt, small, layered, flat, memory, *grading.SECTIONS, *awkward.SECTIONS)
}
