"""The sections that time `grade` on one program that could hold up its class."""

from collections.abc import Iterator
from dataclasses import replace

from grading import from_empty_cache, grade
from measure import Bench, Command
from table import Row, time_within

TIME_LIMIT = 2

MENU = """\
from collections import deque

width, height, depth = (int(input(f"{size}: ")) for size in ("Width", "Height", "Depth"))
rows = []
while len(rows) < height * depth:
    rows += input().split()
cells = {(at // height, at % height, x): cell for at, row in enumerate(rows) for x, cell in enumerate(row)}
start, end = (next(place for place in cells if cells[place] == mark) for mark in "SE")
MOVES = {"N": (0, -1, 0), "S": (0, 1, 0), "E": (0, 0, 1), "W": (0, 0, -1), "U": (-1, 0, 0), "D": (1, 0, 0)}


def solve():
    ways, waiting = {start: []}, deque([start])
    while waiting:
        here = waiting.popleft()
        for name, move in MOVES.items():
            there = tuple(a + b for a, b in zip(here, move))
            if cells.get(there, "X") != "X" and there not in ways:
                ways[there] = ways[here] + [name]
                waiting.append(there)
    return f"Path Cost: {len(ways[end])}\\nPath:\\n{' '.join(ways[end])}" if end in ways else "Exit not reachable."


while True:
    print("1. Solve suboptimally\\n2. Estimate optimal solution cost\\n3. Solve optimally\\n4. Enter new puzzle\\n5. Quit")
    key = input("> ")
    if key == "5":
        break
    elif key == "2":
        print("Estimated cost:", sum(abs(a - b) for a, b in zip(start, end)))
    elif key in ("1", "3"):
        print(solve())
"""

# What is repeated to fill the line.
FLOODS = {"cells": "(1,2) ", "steps": "Visit (1,2) => { (1,3) } ", "walls": "#", "numbers": "1 "}


def grade_one(bench: Bench, kind: str, name: str, code: str, *flags: str) -> Command:
    (bench.folder / name).write_text(code)
    return grade(bench, kind, name, *flags)


def looping(bench: Bench) -> Iterator[Row]:
    """a program that loops before any answer, graded and graded again"""
    for kind in "flat", "layered":
        command = grade_one(bench, kind, "loop.c", "int main(void) { for (;;); }", "--timeout", str(TIME_LIMIT))
        costs = bench.briefly(1).race(from_empty_cache(command), command)
        for cost, when, most in zip(costs, ("empty cache", "unchanged"), (5, 1), strict=True):
            # A limit is of processor time. What is left over is the time to build it and to start.
            limits = cost.cpu_seconds / TIME_LIMIT
            work, result = f"`grade`, a {kind} program that loops, {when}", f"{limits:.1f} time limits"
            yield Row(work, "", cost, None, result, f"at most {most} whole limits", int(limits) <= most)


def estimate(bench: Bench) -> Iterator[Row]:
    """a Python program that has only the estimate, beside a right one"""
    partial = grade_one(bench, "layered", "partial.py", MENU.replace("print(solve())", "pass"))
    right = replace(grade_one(bench, "layered", "right.py", MENU), exit_code=0)
    ours, theirs = bench.briefly(1).race(from_empty_cache(partial), from_empty_cache(right))
    yield time_within("`grade`, a Python program with only the estimate", "a right one", ours, theirs, 3)


def flood(bench: Bench) -> Iterator[Row]:
    """flat programs that print 900 KB on one line"""
    for name, piece in FLOODS.items():
        loop = f'for (int n = 0; n < {900_000 // len(piece)}; n++) fputs("{piece}", stdout);'
        command = grade_one(bench, "flat", f"{name}.c", f"#include <stdio.h>\nint main(void) {{ {loop} }}")
        (cost,) = bench.briefly(1).race(from_empty_cache(command))
        work, result = f"`grade`, 900 KB of {name} on one line", f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
        yield Row(work, "", cost, None, result, "2 s, 100 MB", cost.seconds <= 2 and cost.megabytes <= 100)


SECTIONS = looping, estimate, flood
