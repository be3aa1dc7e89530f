from structures import Chain


class MazeSolver:
    def load(self, filename):
        lines = [line.strip() for line in open(filename)]
        self.rows = int(lines[0].split()[0])
        self.cols = int(lines[0].split()[1])
        self.cells = [[" "] * self.cols for _ in range(self.rows)]
        for r, line in enumerate(lines[1:self.rows + 1]):
            for c, ch in enumerate(line[:self.cols]):
                self.cells[r][c] = ch

    def show(self):
        print("   " + "".join(str(c % 10) for c in range(self.cols)))
        for r in range(self.rows):
            print("{:<3}{}".format(r, "".join(self.cells[r])))

    def find(self, ch):
        for r in range(self.rows):
            for c in range(self.cols):
                if self.cells[r][c] == ch:
                    return r, c

    def visit(self, pos):
        moves = Chain()
        r, c = pos
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= y < self.rows and 0 <= x < self.cols and self.cells[y][x] not in "#.xs":
                moves.add_last((y, x))
        self.stack.add_first((pos, moves))
        print("Visit (%d,%d) =>" % pos, moves)

    def solve(self):
        start, target = self.find("s"), self.find("t")
        self.stack = Chain()
        self.visit(start)
        while True:
            pos, moves = self.stack.first()
            if pos != start:
                self.cells[pos[0]][pos[1]] = "x" if moves.empty() else "."
            if not moves.empty():
                step = moves.remove_first()
                print("Next move (%d,%d), updated list:" % step, moves)
                if step == target:
                    print("Visit (%d,%d) => Goal!" % step)
                    return
                self.visit(step)
                continue
            self.stack.remove_first()
            if self.stack.empty():
                print("No possible move, cannot backtrack anymore\nNo solution")
                return
            pos, moves = self.stack.first()
            print("No possible move, backtrack to (%d,%d)" % pos)
            print("Re-visit (%d,%d) =>" % pos, moves)


solver = MazeSolver()
solver.load(input("Which file do you want me to open? "))
print()
solver.show()
solver.solve()
solver.show()
