"""Right: a listed move that was reached another way is skipped without a word."""

from collections import deque

Cell = tuple[int, int]


def name(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def braces(cells: deque[Cell]) -> str:
    return "{ " + ", ".join(map(name, cells)) + " }"


class Maze:
    def __init__(self) -> None:
        self.height, self.width = map(int, input().split())
        self.cells: dict[Cell, str] = {}
        for r in range(self.height):
            for c, symbol in enumerate(input().ljust(self.width)):
                self.cells[r, c] = symbol

    def is_free(self, cell: Cell) -> bool:
        return self.cells.get(cell) in (" ", "t")

    def enter(self, cell: Cell) -> deque[Cell]:
        r, c = cell
        around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
        options = deque(filter(self.is_free, around))
        print("Visit", name(cell), "=>", braces(options))
        return options

    def draw(self) -> None:
        print("   " + "".join(str(c % 10) for c in range(self.width)))
        for r in range(self.height):
            print(f"{r:2} " + "".join(self.cells[r, c] for c in range(self.width)))

    def search(self) -> None:
        start = next(cell for cell, symbol in self.cells.items() if symbol == "s")
        stack = [(start, self.enter(start))]
        while True:
            here, options = stack[-1]
            while options and not self.is_free(options[0]):
                options.popleft()
            if options:
                chosen = options.popleft()
                print(f"Next move {name(chosen)}, updated list: {braces(options)}")
                if self.cells[chosen] == "t":
                    print("Visit", name(chosen), "=> Goal!")
                    return
                self.cells[chosen] = "."
                stack.append((chosen, self.enter(chosen)))
            elif here == start:
                print("No possible move, cannot backtrack anymore")
                print("No solution")
                return
            else:
                self.cells[here] = "x"
                stack.pop()
                back, remaining = stack[-1]
                print("No possible move, backtrack to", name(back))
                print("Re-visit", name(back), "=>", braces(remaining))


if __name__ == "__main__":
    maze = Maze()
    maze.draw()
    print()
    maze.search()
    print()
    maze.draw()
