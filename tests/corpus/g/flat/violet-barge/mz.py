#!/usr/bin/env python3
# positions are complex numbers: real = row, imag = column
import argparse
import sys
from dataclasses import dataclass, field

ARROW = {-1: "↑", 1j: "→", 1: "↓", -1j: "←"}
TINT = {".": 32, "x": 31, "s": 36, "t": 33}


class Ring:
    """Circular doubly linked list; the object itself is the sentinel."""

    def __init__(self, value=None):
        self.value, self.prev, self.next = value, self, self

    def add(self, value):
        n = Ring(value)
        n.prev, n.next = self.prev, self
        n.prev.next = n.next.prev = n

    def unlink(self):
        self.prev.next, self.next.prev = self.next, self.prev
        return self.value

    def __bool__(self):
        return self.next is not self


@dataclass
class Frame:
    z: complex
    todo: Ring = field(default_factory=Ring)


ap = argparse.ArgumentParser(description="DFS maze solver")
ap.add_argument("maze", type=argparse.FileType())
src = ap.parse_args().maze
H, W = map(int, src.readline().split())
G = [list(src.readline().rstrip("\r\n").ljust(W)) for _ in range(H)]


def at(z, put=None):
    r, c = int(z.real), int(z.imag)
    if not (0 <= r < H and 0 <= c < W):
        return "#"
    if put and G[r][c] not in "st":
        G[r][c] = put
    return G[r][c]


def name(z):
    return f"⟨{int(z.real)},{int(z.imag)}⟩"


def render():
    print("┌" + "─" * W + "┐")
    for row in G:
        print("│" + "".join(f"\033[{TINT[k]}m{k}\033[0m" if k in TINT and sys.stdout.isatty() else k for k in row) + "│")
    print("└" + "─" * W + "┘")


def enter(z, sign):
    frame = Frame(z)
    at(z, ".")
    ways = [d for d in ARROW if at(z + d) in " t"] if z != T else []
    for d in ways:
        frame.todo.add(d)
    stack.add(frame)
    print(sign, name(z), " ".join(ARROW[d] for d in ways) or ("★" if z == T else "∅"))


S, T = (next(complex(r, G[r].index(k)) for r in range(H) if k in G[r]) for k in "st")
stack = Ring()
render()
print("● start   ↩ backtrack   ∅ no moves   ★ target")
enter(S, "●")
while stack and (top := stack.prev.value).z != T:
    if not top.todo:
        at(stack.prev.unlink().z, "x")
        print("↩", name(stack.prev.value.z) if stack else "∅")
    elif at(top.z + (step := top.todo.next.unlink())) in " t":
        enter(top.z + step, ARROW[step])
print("✔ solved" if stack else "✘ no solution")
render()
