"""The sections that time `grade`. They take seconds a run, so they have fewer rounds and no warm-up."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import classroom
from measure import JOBS, MAZEGRADE, Bench, Command
from table import Row, growth, memory_under, time_within

CLASS_SIZE = 24
LARGE_CLASSES = 2_000, 200
# A quarter of what results of format version 1 took for the larger class.
MOST_REPORT_MEGABYTES = 112
MOST_JSON_MEGABYTES = 31


def grade(bench: Bench, kind: str, *arguments: str | Path) -> Command:
    return Command([MAZEGRADE, "grade", "--kind", kind, "--jobs", JOBS, *arguments], bench.folder, exit_code=1)


def from_empty_cache(command: Command) -> Command:
    return replace(command, removes=command.cwd / ".mazegrade-cache")


def beside_a_shell_loop(bench: Bench, language: str, ending: str, tools: str, size: int, rounds: int) -> Row:
    sources = classroom.layered_sources(ending)
    files = classroom.write_copies(sources, size, bench.folder / f"class-{size}")
    menus = classroom.menus(files, sources)
    listing = bench.folder / "scripts"
    with listing.open("w") as scripts:
        for number, file in enumerate(files):
            folder = bench.folder / f"plain-{size}/{number}"
            script = classroom.write_plain_script(file, menus[number % len(menus)], folder)
            scripts.write(f"{script}\0")
    ours, plain = bench.briefly(rounds).race(
        from_empty_cache(grade(bench, "layered", *(file.parent for file in files))),
        Command(["xargs", "-0", "-n", "1", "-P", JOBS, "sh"], bench.folder, stdin=listing),
    )
    work = f"`grade`, {size} {language} programs, half wrong, 20 mazes, empty cache"
    return time_within(work, f"{tools} in a shell loop, as many at once", ours, plain, 0.5)


def java(bench: Bench) -> Iterator[Row]:
    """a class of Java programs beside plain javac and java"""
    yield beside_a_shell_loop(bench, "Java", ".java", "`javac` and `java`", CLASS_SIZE, rounds=1)


def cpp(bench: Bench) -> Iterator[Row]:
    """a small and a larger class of C++ programs beside plain g++ and the runs"""
    for size, rounds in (CLASS_SIZE, 3), (5 * CLASS_SIZE, 1):
        yield beside_a_shell_loop(bench, "C++", ".cpp", "`g++` and the runs", size, rounds)


def cache(bench: Bench) -> Iterator[Row]:
    """the example classes graded again, unchanged, beside their first run"""
    for kind in "flat", "layered":
        programs = classroom.examples(kind)
        command = grade(bench, kind, *programs)
        first, again = bench.briefly(3).race(replace(from_empty_cache(command), once=True), command)
        yield time_within(f"`grade`, {len(programs)} {kind} programs, unchanged", "their first run", again, first, 0.05)


def large(bench: Bench) -> Iterator[Row]:
    """a flat class of 2,000 beside one of 200, and report on its results"""
    sources = [classroom.REPOSITORY / "examples/class/flat" / name for name in ("right-handout.cpp", "wrong-step.cpp")]

    def download(count: int) -> Command:
        path = classroom.write_download(sources, count, bench.folder / f"{count}.zip")
        return replace(grade(bench, "flat", path, "--export-json", f"{count}.json"), removes=path.with_suffix(".json"))

    # The first fills the cache, so that the time and memory of the others are ours and not a compiler's.
    _, whole, tenth = bench.briefly(1).race(download(len(sources)), *map(download, LARGE_CLASSES))
    size = f"{LARGE_CLASSES[0]:,} flat programs, half wrong"
    yield growth(f"`grade`, a download of {size}, from the cache", whole, tenth)

    results = bench.folder / f"{LARGE_CLASSES[0]}.json"
    argv: list[str | Path] = [MAZEGRADE, "report", results, "--export-gradebook", "gradebook.csv"]
    (report,) = bench.briefly(3).race(Command(argv, bench.folder, exit_code=1))
    yield memory_under(f"`report`, {size}", report, MOST_REPORT_MEGABYTES)
    megabytes = results.stat().st_size / 1e6
    target = f"under {MOST_JSON_MEGABYTES} MB"
    yield Row(
        f"The JSON results of {size}", "", None, None, f"{megabytes:.0f} MB", target, megabytes < MOST_JSON_MEGABYTES
    )


SECTIONS = java, cpp, cache, large
