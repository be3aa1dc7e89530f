"""Wrong: the question picture lacks its last row."""

import sys
from dataclasses import dataclass, field
from typing import NamedTuple


class Pos(NamedTuple):
    row: int
    col: int

    def __str__(self) -> str:
        return f"({self.row},{self.col})"


@dataclass
class Entry:
    pos: Pos
    untried: list[Pos] = field(default_factory=list)

    def __str__(self) -> str:
        inside = ",".join(f" {pos}" for pos in self.untried)
        return f"{{{inside} }}"


n_rows, n_cols = [int(n) for n in sys.stdin.readline().split()]
lines = [sys.stdin.readline().rstrip("\r\n").ljust(n_cols) for _ in range(n_rows)]
everywhere = {Pos(i, j): lines[i][j] for i in range(n_rows) for j in range(n_cols)}
unseen = {pos for pos, char in everywhere.items() if char in " t"}
where = {char: pos for pos, char in everywhere.items()}
ruler = " " * 3 + ("0123456789" * n_cols)[:n_cols]

print("Question")
print(ruler)
for i in range(n_rows - 1):
    print(f"{i:>2} {lines[i]}")

print("Solving")
stack: list[Entry] = []
arriving: Pos | None = where["s"]
while arriving != where["t"]:
    if arriving is not None:
        unseen.discard(arriving)
        stack.append(Entry(arriving))
        for down, right in (-1, 0), (0, 1), (1, 0), (0, -1):
            beside = Pos(arriving.row + down, arriving.col + right)
            if beside in unseen:
                stack[-1].untried.append(beside)
        print(f"Visit {arriving} => {stack[-1]}")
    if stack[-1].untried:
        arriving = stack[-1].untried.pop(0)
        print(f"Next move {arriving}, updated list: {stack[-1]}")
        continue
    arriving = None
    del stack[-1]
    if not stack:
        print("No possible move, cannot backtrack anymore\nNo solution")
        break
    print(f"No possible move, backtrack to {stack[-1].pos}")
    print(f"Re-visit {stack[-1].pos} => {stack[-1]}")
else:
    print(f"Visit {arriving} => Goal!")

on_path = {entry.pos for entry in stack}
for pos, char in everywhere.items():
    if char == " " and pos not in unseen:
        everywhere[pos] = "." if pos in on_path else "x"

print("Answer")
print(ruler)
for i in range(n_rows):
    print(f"{i:>2}", "".join(everywhere[Pos(i, j)] for j in range(n_cols)))
