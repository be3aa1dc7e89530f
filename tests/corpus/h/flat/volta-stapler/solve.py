#!/usr/bin/env python3
# cat maze.txt | ./solve.py
import sys, time  # noqa: F401

DIRS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}

data = sys.stdin.read().splitlines()
H, W = map(int, data[0].split())
grid = [[*data[r + 1].ljust(W)] for r in range(H)]


def pic(name):
    print(f" {name} ".center(30, "~"))
    for row in grid:
        print(" ".join(row))
    print("~" * 30)


def exits(r, c):
    return [(d, (r + a, c + b)) for d, (a, b) in DIRS.items()
            if 0 <= r + a < H and 0 <= c + b < W and grid[r + a][c + b] in " t"]


s, t = ([(r, c) for r in range(H) for c in range(W) if grid[r][c] == k][0] for k in "st")
pic("puzzle")
print(f"{s=} {t=}")
path, arrow = [s], "->"
while path:
    r, c = here = path[-1]
    if here == t:
        print("->", here, "GOAL, path length", len(path) - 1)
        break
    ex = exits(r, c)
    print(arrow, here, "| moves:", ", ".join(f"{d}{p}" for d, p in ex) or "none, backtrack")
    # time.sleep(0.2)
    if here != s:
        grid[r][c] = ".x"[not ex]
    if ex:
        path.append(ex[0][1])
        arrow = "->"
    else:
        path.pop()
        arrow = "<- back to"
if not path:
    print("no solution")
pic("result")
