"""Maze solver. Runs all my test cases in turn (evidence of testing)."""
CASES = [
    ("straight", ["#s##", "# ##", "# ##", "#t##"]),
    ("blocked", ["#s##", "# ##", "# ##", "###t"]),
    ("crossroads", ["#s##", "# # ", "t   ", "# # "]),
]


class Cell:
    def __init__(self, row, col):
        self.row, self.col = row, col
        self.moves = []

    def __repr__(self):
        return f"({self.row},{self.col})"


class Stack:
    items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()

    def top(self):
        return self.items[-1] if self.items else None


class Maze:
    def __init__(self, rows):
        self.grid = [list(r) for r in rows]

    def get(self, r, c):
        inside = 0 <= r < len(self.grid) and 0 <= c < len(self.grid[0])
        return self.grid[r][c] if inside else "#"

    def mark(self, cell, ch):
        if self.get(cell.row, cell.col) not in "#st":
            self.grid[cell.row][cell.col] = ch

    def locate(self, ch):
        return [Cell(r, row.index(ch)) for r, row in enumerate(self.grid) if ch in row][0]

    def show(self):
        print("  " + "".join(str(c % 10) for c in range(len(self.grid[0]))))
        for r, row in enumerate(self.grid):
            print(r % 10, "".join(row))

    def solve(self):
        stack, cell, target = Stack(), self.locate("s"), self.locate("t")
        while (cell.row, cell.col) != (target.row, target.col):
            for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
                if self.get(cell.row + dr, cell.col + dc) in " t":
                    cell.moves.append(Cell(cell.row + dr, cell.col + dc))
            stack.push(cell)
            self.mark(cell, ".")
            print("Visit", cell, "=>", cell.moves)
            while not stack.top().moves:
                self.mark(stack.pop(), "x")
                if stack.top() is None:
                    print("No possible move, cannot backtrack anymore\nNo solution")
                    return
                print("No possible move, backtrack to", stack.top())
                print("Re-visit", stack.top(), "=>", stack.top().moves)
            cell = stack.top().moves.pop(0)
            print(f"Next move {cell}, updated list:", stack.top().moves)
        print("Visit", cell, "=> Goal!")


for number, (title, rows) in enumerate(CASES, 1):
    print(f"\nTest case {number}: {title}")
    maze = Maze(rows)
    maze.show()
    maze.solve()
    maze.show()
