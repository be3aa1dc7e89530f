import sys
import time

DIRS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


class Maze:
    def __init__(self, path):
        with open(path) as f:
            self.h, self.w = [int(n) for n in f.readline().split()]
            self.cells = []
            for _ in range(self.h):
                line = f.readline().strip()
                self.cells.append(list(line.ljust(self.w)))

    def find(self, ch):
        for r in range(self.h):
            for c in range(self.w):
                if self.cells[r][c] == ch:
                    return r, c

    def exits(self, r, c):
        out = []
        for name, (dr, dc) in DIRS.items():
            if 0 <= r + dr < self.h and 0 <= c + dc < self.w:
                if self.cells[r + dr][c + dc] in " t":
                    out.append((name, r + dr, c + dc))
        return out

    def mark(self, r, c, ch):
        if self.cells[r][c] != "s":
            self.cells[r][c] = ch

    def __str__(self):
        edge = "+" + "-" * self.w + "+"
        return "\n".join([edge] + ["|" + "".join(x) + "|" for x in self.cells] + [edge])


def solve(m):
    s, t = m.find("s"), m.find("t")
    stack = [(s, m.exits(*s))]
    while stack:
        (r, c), todo = stack[-1]
        print(f"[depth {len(stack)}] row {r} col {c}, can go: {'/'.join(x[0] for x in todo) or 'nowhere'}")
        if todo:
            m.mark(r, c, ".")
            name, r, c = todo.pop(0)
            print(f"    going {name} to row {r} col {c}")
            if (r, c) == t:
                return True
            stack.append(((r, c), m.exits(r, c)))
        else:
            m.mark(r, c, "x")
            stack.pop()
            print("    stuck, going back")
    return False


if len(sys.argv) != 2:
    sys.exit("usage: python3 dfs.py MAZEFILE")
maze = Maze(sys.argv[1])
print("BEFORE")
print(maze)
began = time.time()
print("Target reached." if solve(maze) else "Target is unreachable.")
print("AFTER")
print(maze)
print(f"took {(time.time() - began) * 1000:.2f} ms")
