from structures import MoveList, Stack


class Maze:
    def __init__(self, filename):
        with open(filename) as f:
            self.h, self.w = [int(n) for n in f.readline().split()]
            self.cells = [list(f.readline().rstrip("\r\n").ljust(self.w)) for _ in range(self.h)]

    def find(self, letter):
        for r in range(self.h):
            if letter in self.cells[r]:
                return r, self.cells[r].index(letter)

    def mark(self, pos, sign):
        if self.cells[pos[0]][pos[1]] != "s":
            self.cells[pos[0]][pos[1]] = sign

    def moves(self, r, c):
        found = MoveList()
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= y < self.h and 0 <= x < self.w and self.cells[y][x] not in "#.xs":
                found.append((y, x))
        return found

    def show(self):
        pad = len(str(self.h - 1))
        print(" " * pad, "".join(str(c % 10) for c in range(self.w)))
        for r in range(self.h):
            print(str(r).rjust(pad), "".join(self.cells[r]))


def solve(maze):
    pos, goal, stack = maze.find("s"), maze.find("t"), Stack()
    while pos != goal:
        moves = maze.moves(*pos)
        stack.push((pos, moves))
        print("Visit (%d,%d) =>" % pos, moves)
        while moves.head is None:
            maze.mark(pos, "x")
            stack.pop()
            if stack.peek() is None:
                print("No possible move, cannot backtrack anymore\nNo solution")
                return
            pos, moves = stack.peek()
            print("No possible move, backtrack to (%d,%d)" % pos)
            print("Re-visit (%d,%d) =>" % pos, moves)
        maze.mark(pos, ".")
        pos = moves.remove_first()
        print("Next move (%d,%d), updated list:" % pos, moves)
    print("Visit (%d,%d) => Goal!" % pos)


if __name__ == "__main__":
    question = Maze(input("Which maze file should I load? ").strip())
    print()
    question.show()
    solve(question)
    question.show()
