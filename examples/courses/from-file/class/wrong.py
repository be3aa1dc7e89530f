"""Wrong: it leaves its dead ends marked as part of the way."""

from pathlib import Path

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def leave(row: int, col: int) -> bool:
    return any(enter(row + down, col + right) for down, right in STEPS)


def enter(row: int, col: int) -> bool:
    if maze[row][col] != " ":
        return maze[row][col] == "t"
    maze[row][col] = "."
    return leave(row, col)


maze = [
    list(line)
    for line in Path(input("Name of the maze file: ")).read_text().splitlines()
]
start = next((row, cells.index("s")) for row, cells in enumerate(maze) if "s" in cells)
print("\nSolved!" if leave(*start) else "\nNo solution.")
print("\n".join("".join(cells) for cells in maze))
