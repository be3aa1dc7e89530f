#!/usr/bin/env python3
"""Solve a maze file and report the whole run as one JSON document."""
import argparse
import json
from collections import deque
from dataclasses import dataclass, field

COMPASS = (-1 + 0j, 1j, 1 + 0j, -1j)  # real part = row, imaginary part = column


def cell(z):
    return {"row": int(z.real), "col": int(z.imag)}


@dataclass
class Board:
    rows: list
    events: list = field(default_factory=list)

    def __getitem__(self, z):
        r, c = int(z.real), int(z.imag)
        inside = r in range(len(self.rows)) and c in range(len(self.rows[0]))
        return self.rows[r][c] if inside else "#"

    def paint(self, z, mark):
        if self[z] != "s":
            self.rows[int(z.real)][int(z.imag)] = mark

    def locate(self, ch):
        return next(complex(r, row.index(ch)) for r, row in enumerate(self.rows) if ch in row)

    def picture(self):
        return ["".join(row) for row in self.rows]

    def enter(self, z):
        self.paint(z, ".")
        options = deque(z + d for d in COMPASS if self[z + d] in " t")
        self.events.append({"op": "push", "at": cell(z), "options": [cell(o) for o in options]})
        return z, options

    def search(self):
        stack = [self.enter(self.locate("s"))]
        while stack:
            here, options = stack[-1]
            if not options:
                self.paint(here, "x")
                stack.pop()
                self.events.append({"op": "pop", "at": cell(here), "resume": cell(stack[-1][0]) if stack else None})
            elif self[step := options.popleft()] == "t":
                self.events.append({"op": "goal", "at": cell(step)})
                return True
            elif self[step] == " ":
                stack.append(self.enter(step))
        return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maze", type=argparse.FileType())
    header, *lines = parser.parse_args().maze.read().splitlines()
    height, width = map(int, header.split())
    board = Board([list(line.ljust(width)[:width]) for line in (lines + [""] * height)[:height]])
    report = {"question": board.picture(), "start": cell(board.locate("s")), "target": cell(board.locate("t"))}
    solved = board.search()
    report.update(steps=board.events, solved=solved, result=board.picture())
    parts = []
    for key, value in report.items():
        if isinstance(value, list):
            parts.append(f'  "{key}": [\n' + ",\n".join("    " + json.dumps(v) for v in value) + "\n  ]")
        else:
            parts.append(f'  "{key}": {json.dumps(value)}')
    print("{\n" + ",\n".join(parts) + "\n}")


if __name__ == "__main__":
    main()
