"""Solves the layered maze on standard input with scipy's breadth-first search. It must have a path."""

import sys

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order


def main() -> None:
    words = sys.stdin.buffer.read().split()
    width, height, depth = map(int, words[:3])
    # A border of walls keeps every step inside the array.
    maze = np.frombuffer(b"".join(words[3:]), np.uint8).reshape(depth, height, width)
    cells = np.pad(maze, 1, constant_values=ord("X")).ravel()
    row, layer = width + 2, (width + 2) * (height + 2)
    letters = {-row: "N", row: "S", 1: "E", -1: "W", -layer: "U", layer: "D"}

    is_open = cells != ord("X")
    edges = np.stack([is_open & np.roll(is_open, -step) for step in letters], axis=1)
    targets = (np.arange(cells.size, dtype=np.int32)[:, None] + np.array(list(letters), np.int32))[edges]
    offsets = np.zeros(cells.size + 1, np.int32)
    np.cumsum(edges.sum(axis=1, dtype=np.int32), out=offsets[1:])
    graph = csr_array((np.ones(targets.size), targets, offsets), shape=(cells.size, cells.size))

    start, here = (int(np.argmax(cells == ord(letter))) for letter in "SE")
    _, parents = breadth_first_order(graph, start, return_predecessors=True)
    path = []
    while here != start:
        parent = int(parents[here])
        path.append(letters[here - parent])
        here = parent
    print(f"Finding Solution...\nOptimal Path Cost: {len(path)}\nOptimal Path:\n{' '.join(reversed(path))}")


if __name__ == "__main__":
    main()
