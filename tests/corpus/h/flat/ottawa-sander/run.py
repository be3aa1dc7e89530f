import argparse
from typing import NamedTuple

from mazelib.adt import LinkedList, Stack


class Pos(NamedTuple):
    row: int
    col: int

    def __str__(self) -> str:
        return f"({self.row},{self.col})"


def display(grid) -> None:
    print("   " + "".join(f"{c % 10}" for c in range(len(grid[0]))))
    for r, line in enumerate(grid):
        print(f"{r:>2} " + "".join(line))


def locate(grid, symbol: str) -> Pos:
    return next(Pos(r, c) for r, line in enumerate(grid) for c, ch in enumerate(line) if ch == symbol)


def search(grid, start: Pos, goal: Pos):
    """Yields the lines of the trace."""
    stack, pos = Stack(), start
    while pos != goal:
        moves = LinkedList()
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            r, c = pos.row + dr, pos.col + dc
            if 0 <= r < len(grid) and 0 <= c < len(grid[r]) and grid[r][c] in " t":
                moves.add(Pos(r, c))
        yield f"Visit {pos} => {moves}"
        while len(moves) == 0:
            if pos == start:
                yield "No possible move, cannot backtrack anymore"
                yield "No solution"
                return
            grid[pos.row][pos.col] = "x"
            pos, moves = stack.pop()
            yield f"No possible move, backtrack to {pos}"
            yield f"Re-visit {pos} => {moves}"
        if pos != start:
            grid[pos.row][pos.col] = "."
        stack.push((pos, moves))
        pos = moves.popleft()
        yield f"Next move {pos}, updated list: {moves}"
    yield f"Visit {pos} => Goal!"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="DFS maze solver")
    parser.add_argument("maze", type=argparse.FileType())
    src = parser.parse_args().maze
    rows, cols = (int(x) for x in next(src).split())
    maze = [list(next(src).rstrip("\r\n").ljust(cols)) for _ in range(rows)]
    display(maze)
    for message in search(maze, locate(maze, "s"), locate(maze, "t")):
        print(message)
    display(maze)
