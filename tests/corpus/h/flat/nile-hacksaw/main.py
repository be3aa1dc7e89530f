from structures import LinkedList, Stack


class Maze:
    def __init__(self, filename):
        with open(filename) as f:
            self.rows, self.cols = map(int, f.readline().split())
            self.grid = [list(f.readline().rstrip("\n").ljust(self.cols)) for _ in range(self.rows)]

    def find(self, ch):
        for r, row in enumerate(self.grid):
            if ch in row:
                return r, row.index(ch)

    def moves(self, r, c):
        result = LinkedList()
        for a, b in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if 0 <= a < self.rows and 0 <= b < self.cols and self.grid[a][b] not in "#.xs":
                result.append((a, b))
        return result

    def show(self):
        print("  " + "".join(str(c % 10) for c in range(self.cols)))
        for r, row in enumerate(self.grid):
            print(r, "".join(row))

    def solve(self):
        start, target = self.find("s"), self.find("t")
        stack = Stack()
        stack.push((start, self.moves(*start)))
        word = "Visit"
        while stack.top:
            (r, c), moves = stack.peek()
            if (r, c) == target:
                print(f"Visit ({r},{c}) => Goal!")
                return
            print(f"{word} ({r},{c}) => {moves}")
            if (r, c) != start:
                self.grid[r][c] = "x" if moves.is_empty() else "."
            if moves.is_empty():
                stack.pop()
                word = "Re-visit"
                if stack.top:
                    print("No possible move, backtrack to (%d,%d)" % stack.peek()[0])
            else:
                r, c = moves.remove_first()
                print(f"Next move ({r},{c}), updated list: {moves}")
                stack.push(((r, c), self.moves(r, c)))
                word = "Visit"
        print("No possible move, cannot backtrack anymore")
        print("No solution")


if __name__ == "__main__":
    maze = Maze(input("Maze file: "))
    print()
    maze.show()
    maze.solve()
    maze.show()
