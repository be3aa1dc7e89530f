"""Wrong: it takes up to be the next row, as on a graph."""

from collections import deque

MOVES = {"L": (0, -1), "R": (0, 1), "U": (1, 0), "D": (-1, 0)}

height, width = map(int, input().split())
cells = {
    (row, col): cell
    for row in range(height)
    for col, cell in enumerate(input()[:width])
}
start, goal = (
    next(place for place, cell in cells.items() if cell == end) for end in "AB"
)
ways, waiting = {start: ""}, deque([start])
while waiting:
    here = waiting.popleft()
    for name, (down, right) in MOVES.items():
        there = (here[0] + down, here[1] + right)
        if cells.get(there, "#") != "#" and there not in ways:
            ways[there] = ways[here] + name
            waiting.append(there)
print(f"YES\n{len(ways[goal])}\n{ways[goal]}" if goal in ways else "NO")
