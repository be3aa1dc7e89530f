"""Wrong: the cost counts the cells on the path, one more than its moves."""

from contextlib import suppress
from queue import SimpleQueue

Key = tuple[int, int, int]
LETTERS = {
    (0, -1, 0): "N",
    (0, 1, 0): "S",
    (0, 0, 1): "E",
    (0, 0, -1): "W",
    (-1, 0, 0): "U",
    (1, 0, 0): "D",
}
MENU = "[1] Solve optimally\n[2] Enter another maze\n[3] Quit\nOption: "


def token() -> str:
    text = ""
    while text == "":
        text = input().strip()
    return text


def load() -> dict[Key, str]:
    print("Enter the three sizes and the rows.")
    sizes = [int(token()), int(token()), int(token())]
    squares = {}
    for n in range(sizes[1] * sizes[2]):
        for column, letter in enumerate(token()):
            if letter in "OSE":
                squares[n // sizes[1], n % sizes[1], column] = letter
    return squares


def report(squares: dict[Key, str]) -> None:
    (start,) = (key for key in squares if squares[key] == "S")
    parents: dict[Key, tuple[Key, str]] = {start: (start, "")}
    pending: SimpleQueue[Key] = SimpleQueue()
    key = start
    while squares[key] != "E":
        for (a, b, c), letter in LETTERS.items():
            near = (key[0] + a, key[1] + b, key[2] + c)
            if near in squares and near not in parents:
                parents[near] = (key, letter)
                pending.put(near)
        if pending.empty():
            print("Result: no path")
            return
        key = pending.get()
    cells = [key]
    while cells[-1] != start:
        cells.append(parents[cells[-1]][0])
    print("Path:" + " ".join(parents[cell][1] for cell in reversed(cells)))
    print(f"Path cost: {len(cells)}")


with suppress(EOFError):
    puzzle = load()
    while (option := input(MENU).strip()) != "3":
        if option == "1":
            report(puzzle)
        elif option == "2":
            puzzle = load()
