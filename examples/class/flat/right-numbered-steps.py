"""Right: numbered steps, (1, 2) cells, [] lists, headings and no ruler."""

from collections.abc import Iterator

Point = tuple[int, int]
Board = list[list[str]]


def exits(board: Board, y: int, x: int) -> Iterator[Point]:
    for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
        if 0 <= ny < len(board) and 0 <= nx < len(board[ny]) and board[ny][nx] in " t":
            yield ny, nx


def locate(board: Board, letter: str) -> Point:
    y = [letter in line for line in board].index(True)
    return y, board[y].index(letter)


def steps(board: Board) -> Iterator[str]:
    """Mark up the board, describing each step on the way."""
    point, target = locate(board, "s"), locate(board, "t")
    history: list[tuple[Point, list[Point]]] = []
    while point != target:
        todo = list(exits(board, *point))
        yield f"Visit {point} => {todo}"
        while not todo:
            if not history:
                yield "No possible move, cannot backtrack anymore"
                yield "No solution"
                return
            board[point[0]][point[1]] = "x"
            point, todo = history.pop()
            yield f"No possible move, backtrack to {point}"
            yield f"Re-visit {point} => {todo}"
        if history:
            board[point[0]][point[1]] = "."
        history.append((point, todo[1:]))
        point = todo[0]
        yield f"Next move {point}, updated list {todo[1:]}"
    yield f"Visit {point} => Goal!"


def section(title: str, board: Board) -> None:
    print(f"=== {title} ===")
    for y, line in enumerate(board):
        print(str(y).rjust(2), "".join(line))


def main() -> None:
    height, width = (int(word) for word in input().split())
    board = [list(f"{input():<{width}}") for _ in range(height)]
    section("Question", board)
    print("=== Steps ===")
    for number, text in enumerate(steps(board), start=1):
        print(f"{number}. {text}")
    section("Result", board)


main()
