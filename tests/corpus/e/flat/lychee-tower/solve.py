"""Maze solver. Usage: python solve.py MAZE_FILE

Prints one JSON document with the question, every step and the result.
"""
import json
import sys
from collections import deque
from typing import NamedTuple


class Frame(NamedTuple):
    cell: complex  # real = row, imag = column
    moves: deque


def pair(z):
    return [int(z.real), int(z.imag)]


class Maze:
    def __init__(self, text):
        header, *body = text.splitlines()
        self.h, self.w = map(int, header.split())
        body += [""] * self.h
        self.grid = [list(line.ljust(self.w)[:self.w]) for line in body[:self.h]]

    def __getitem__(self, z):
        r, c = pair(z)
        return self.grid[r][c] if 0 <= r < self.h and 0 <= c < self.w else "#"

    def __setitem__(self, z, mark):
        if self[z] not in "st":
            self.grid[int(z.real)][int(z.imag)] = mark

    def find(self, ch):
        return next(complex(r, row.index(ch)) for r, row in enumerate(self.grid) if ch in row)

    def rows(self):
        return ["".join(row) for row in self.grid]


def search(maze, start, target):
    stack, cell = [], start
    while cell != target:
        maze[cell] = "."
        stack.append(Frame(cell, deque(cell + d for d in (-1, 1j, 1, -1j) if maze[cell + d] in " t")))
        yield {"op": "push", "cell": pair(cell), "moves": [pair(m) for m in stack[-1].moves]}
        while not stack[-1].moves:
            dead = stack.pop().cell
            maze[dead] = "x"
            yield {"op": "pop", "cell": pair(dead), "resume": pair(stack[-1].cell) if stack else None}
            if not stack:
                return
        cell = stack[-1].moves.popleft()
    yield {"op": "goal", "cell": pair(cell)}


def block(items):
    return "[\n" + ",\n".join("    " + json.dumps(i) for i in items) + "\n  ]"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with open(sys.argv[1]) as f:
        m = Maze(f.read())
    s, t = m.find("s"), m.find("t")
    doc = {"question": block(m.rows()), "start": pair(s), "target": pair(t)}
    steps = list(search(m, s, t))
    doc.update(steps=block(steps), solved=json.dumps(steps[-1]["op"] == "goal"), result=block(m.rows()))
    print("{\n" + ",\n".join(f'  "{k}": {v}' for k, v in doc.items()) + "\n}")
