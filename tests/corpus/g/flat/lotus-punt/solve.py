"""Maze solver. Pipe a maze in the bonus format; get one JSON object per line."""
import json
import sys
from collections import deque
from itertools import islice

HEADINGS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def parse(stream):
    height, width = map(int, next(stream).split())
    rows = [line.rstrip("\r\n") for line in islice(stream, height)]
    rows += [""] * (height - len(rows))
    return [list(row.ljust(width)[:width]) for row in rows]


def landmarks(grid, out):
    out.update({ch: (r, c) for r, row in enumerate(grid) for c, ch in enumerate(row) if ch in "st"})


def events(grid, start, target):
    def free(r, c):
        return r in range(len(grid)) and c in range(len(grid[0])) and grid[r][c] in " t"

    def paint(cell, ink):
        if cell != start:
            grid[cell[0]][cell[1]] = ink

    stack, pending = [], start
    while pending != target:
        if pending is not None:
            paint(pending, ".")
            around = ((pending[0] + a, pending[1] + b) for a, b in HEADINGS.values())
            stack.append((pending, deque(p for p in around if free(*p))))
            yield {"event": "push", "cell": pending, "options": list(stack[-1][1])}
        cell, options = stack[-1]
        pending = next((p for p in (options.popleft() for _ in range(len(options))) if free(*p)), None)
        if pending is None:
            paint(cell, "x")
            stack.pop()
            yield {"event": "pop", "cell": cell, "resume": stack[-1][0] if stack else None}
            if not stack:
                yield {"event": "end", "solved": False}
                return
    yield {"event": "push", "cell": target, "options": []}
    yield {"event": "end", "solved": True}


if __name__ == "__main__":
    maze, where = parse(sys.stdin), {}
    landmarks(maze, where)
    print(json.dumps({"question": ["".join(r) for r in maze], "start": where["s"], "target": where["t"]}))
    for event in events(maze, where["s"], where["t"]):
        print(json.dumps(event))
    print(json.dumps({"result": ["".join(r) for r in maze]}))
