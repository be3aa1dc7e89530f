"""The sections that time `grade`. They take seconds a run, so they have fewer rounds and no warm-up."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import classroom
from classroom import Student
from measure import JOBS, MAZEGRADE, Bench, Command
from table import Row, growth, memory_under, time_within

CLASS_SIZE = 24
VARIED_CLASS_SIZE = 40
LARGE_CLASSES = 2_000, 200
# A quarter of what results of format version 1 took for the larger class.
MOST_REPORT_MEGABYTES = 112
MOST_JSON_MEGABYTES = 31


def grade(bench: Bench, kind: str, *arguments: str | Path) -> Command:
    return Command([MAZEGRADE, "grade", "--kind", kind, "--jobs", JOBS, *arguments], bench.folder, exit_code=1)


def from_empty_cache(command: Command) -> Command:
    return replace(command, removes=command.cwd / ".mazegrade-cache")


def beside_a_shell_loop(bench: Bench, kind: str, students: list[Student], language: str, at_most: float) -> Row:
    results, listing = bench.folder / "results.json", bench.folder / "scripts"
    command = grade(bench, kind, "--export-json", results, *(student.folder for student in students))
    (ours,) = bench.briefly(1).race(from_empty_cache(command))
    mazes = classroom.built_in_mazes(kind, bench.folder)
    with listing.open("w") as scripts:
        for student, how in zip(students, classroom.how_they_are_run(students, results), strict=True):
            script = classroom.write_plain_script(student, how, mazes, bench.folder / "plain" / student.folder.name)
            scripts.write(f"{script}\0")
    (plain,) = bench.briefly(1).race(Command(["xargs", "-0", "-n", "1", "-P", JOBS, "sh"], bench.folder, stdin=listing))
    wrong, hard_coded = sum(not it.is_right for it in students), sum(it.is_hard_coded for it in students)
    sorts = f"{wrong} wrong" + (f", {hard_coded} hard-coded" if hard_coded else "")
    work = f"`grade`, {len(students)} {language} programs, {sorts}, {len(mazes)} mazes, empty cache"
    return time_within(work, "one plain build and its runs in a shell loop, as many at once", ours, plain, at_most)


def java(bench: Bench) -> Iterator[Row]:
    """a class of Java programs beside plain javac and java"""
    students = classroom.copies_of_examples(".java", CLASS_SIZE, bench.folder / "class")
    yield beside_a_shell_loop(bench, "layered", students, "Java", 0.25)


def cpp(bench: Bench) -> Iterator[Row]:
    """a varied class of C++ programs, some with hard-coded mazes, beside plain g++ and the runs"""
    yield beside_a_shell_loop(bench, "flat", classroom.from_corpus("flat", ".cpp", VARIED_CLASS_SIZE), "C++", 1.0)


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
