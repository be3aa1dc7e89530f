"""Maze on stdin (bonus format) -> one JSON report on stdout."""
from __future__ import annotations

import json
import sys
from collections import Counter, deque
from dataclasses import dataclass
from typing import Iterator, NamedTuple


class Cell(NamedTuple):
    row: int
    col: int


@dataclass
class Frame:
    cell: Cell
    todo: deque[Cell]


class Maze:
    def __init__(self, text: str) -> None:
        header, *body = text.splitlines()
        self.height, self.width = map(int, header.split())
        body += [""] * self.height
        self.grid = [list(s.ljust(self.width)) for s in body[: self.height]]

    def locate(self, glyph: str) -> Cell:
        return next(Cell(r, row.index(glyph)) for r, row in enumerate(self.grid) if glyph in row)

    def is_open(self, c: Cell) -> bool:
        return c.row in range(self.height) and c.col in range(self.width) and self.grid[c.row][c.col] in " t"

    def paint(self, c: Cell, glyph: str) -> None:
        if self.grid[c.row][c.col] not in "st":
            self.grid[c.row][c.col] = glyph

    def frame(self, cell: Cell) -> Frame:
        r, c = cell
        around = map(Cell._make, [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)])
        return Frame(cell, deque(filter(self.is_open, around)))

    def snapshot(self) -> list[str]:
        return ["".join(row) for row in self.grid]


def search(maze: Maze, source: Cell, sink: Cell) -> Iterator[dict]:
    stack = [maze.frame(source)]
    op = "push"
    while stack:
        top = stack[-1]
        if top.cell == sink:
            yield {"op": "goal", "at": top.cell._asdict()}
            return
        yield {"op": op, "at": top.cell._asdict(), "todo": list(top.todo)}
        maze.paint(top.cell, "." if top.todo else "x")
        if top.todo:
            stack.append(maze.frame(top.todo.popleft()))
            op = "push"
        else:
            yield {"op": "pop", "at": stack.pop().cell._asdict()}
            op = "resume"


def block(items: list) -> str:
    return "[\n" + ",\n".join("    " + json.dumps(i) for i in items) + "\n  ]"


if __name__ == "__main__":
    m = Maze(sys.stdin.read())
    before = m.snapshot()
    events = list(search(m, m.locate("s"), m.locate("t")))
    fields = {
        "question": block(before),
        "events": block(events),
        "solved": json.dumps(events[-1]["op"] == "goal"),
        "answer": block(m.snapshot()),
        "counts": json.dumps(Counter(e["op"] for e in events)),
    }
    print("{\n" + ",\n".join(f'  "{k}": {v}' for k, v in fields.items()) + "\n}")
