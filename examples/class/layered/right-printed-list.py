"""Right: prints a Python list and "in 12 moves", and breaks ties its own way."""

import heapq
from collections.abc import Iterator

Voxel = tuple[int, int, int]
Graph = dict[Voxel, list[tuple[str, Voxel]]]


def filled_lines() -> Iterator[str]:
    while True:
        if line := input().strip():
            yield line


def neighbours(x: int, y: int, z: int) -> Iterator[tuple[str, Voxel]]:
    yield from zip("DU", [(x, y, z + 1), (x, y, z - 1)], strict=True)
    yield from zip("WE", [(x - 1, y, z), (x + 1, y, z)], strict=True)
    yield from zip("SN", [(x, y + 1, z), (x, y - 1, z)], strict=True)


def dijkstra(graph: Graph, source: Voxel, goal: Voxel) -> list[str] | None:
    """Of the shortest paths, find the first in alphabetical order."""
    heap = [(0, "", source)]
    settled = set()
    while heap:
        cost, letters, voxel = heapq.heappop(heap)
        if voxel == goal:
            return list(letters)
        if voxel not in settled:
            settled.add(voxel)
            for letter, other in graph[voxel]:
                heapq.heappush(heap, (cost + 1, letters + letter, other))
    return None


def main() -> None:
    lines = filled_lines()
    _, height, depth = (int(next(lines)) for _ in range(3))
    floor = {
        (x, y, z): symbol
        for z in range(depth)
        for y in range(height)
        for x, symbol in enumerate(next(lines))
        if symbol != "X"
    }
    graph = {v: [edge for edge in neighbours(*v) if edge[1] in floor] for v in floor}
    marked = {symbol: voxel for voxel, symbol in floor.items()}
    moves = dijkstra(graph, marked["S"], marked["E"])
    if moves is None:
        print("No solution exists for this maze.")
    else:
        print(f"Escaped in {len(moves)} moves")
        print(moves)


if __name__ == "__main__":
    main()
