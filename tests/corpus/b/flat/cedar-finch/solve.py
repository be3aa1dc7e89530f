#!/usr/bin/env python3
"""Usage: solve.py < maze_file.  Writes one JSON report to stdout."""
import json
import sys
from collections import deque
from dataclasses import dataclass

DELTAS = ((-1, 0), (0, 1), (1, 0), (0, -1))


@dataclass
class Frame:
    cell: tuple
    options: deque


def load(stream):
    height, width = map(int, stream.readline().split())
    return [list(stream.readline().rstrip("\r\n").ljust(width)[:width]) for _ in range(height)]


def search(grid, start, target):
    def free(r, c):
        return 0 <= r < len(grid) and 0 <= c < len(grid[r]) and grid[r][c] in " t"

    def frame(r, c):
        return Frame((r, c), deque((r + a, c + b) for a, b in DELTAS if free(r + a, c + b)))

    stack = [frame(*start)]
    yield {"event": "visit", "cell": start, "options": list(stack[0].options)}
    while stack:
        top = stack[-1]
        if not top.options:
            stack.pop()
            if stack:
                grid[top.cell[0]][top.cell[1]] = "x"
                yield {"event": "backtrack", "cell": stack[-1].cell, "options": list(stack[-1].options)}
            continue
        r, c = top.options.popleft()
        if (r, c) == target:
            yield {"event": "goal", "cell": target}
            return
        if free(r, c):
            grid[r][c] = "."
            stack.append(frame(r, c))
            yield {"event": "visit", "cell": (r, c), "options": list(stack[-1].options)}
    yield {"event": "exhausted"}


def main():
    grid = load(sys.stdin)
    where = {ch: (r, c) for r, row in enumerate(grid) for c, ch in enumerate(row)}
    report = {"question": ["".join(row) for row in grid], "start": where["s"], "target": where["t"]}
    report["steps"] = list(search(grid, where["s"], where["t"]))
    report["solved"] = report["steps"][-1]["event"] == "goal"
    report["result"] = ["".join(row) for row in grid]
    fields = []
    for key, value in report.items():
        if isinstance(value, list):
            text = "[\n" + ",\n".join("    " + json.dumps(v) for v in value) + "\n  ]"
        else:
            text = json.dumps(value)
        fields.append(f'  "{key}": {text}')
    print("{\n" + ",\n".join(fields) + "\n}")


if __name__ == "__main__":
    main()
