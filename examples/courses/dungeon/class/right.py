"""Finds the quickest way out of each dungeon, breadth first."""

from collections import deque

STEPS = [(0, -1, 0), (0, 1, 0), (0, 0, 1), (0, 0, -1), (-1, 0, 0), (1, 0, 0)]


def minutes(cells: dict[tuple[int, int, int], str]) -> int | None:
    start = next(place for place, cell in cells.items() if cell == "S")
    taken, waiting = {start: 0}, deque([start])
    while waiting:
        here = waiting.popleft()
        if cells[here] == "E":
            return taken[here]
        for level, row, col in STEPS:
            there = (here[0] + level, here[1] + row, here[2] + col)
            if cells.get(there, "#") != "#" and there not in taken:
                taken[there] = taken[here] + 1
                waiting.append(there)
    return None


while True:
    levels, rows, _ = map(int, input().split())
    if levels == 0:
        break
    dungeon = {}
    for z in range(levels):
        for y in range(rows):
            dungeon.update({(z, y, x): cell for x, cell in enumerate(input())})
        input()
    answer = minutes(dungeon)
    print("Trapped!" if answer is None else f"Escaped in {answer} minute(s).")
