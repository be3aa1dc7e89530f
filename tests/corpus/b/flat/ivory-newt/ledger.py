"""Maze solver. I keep books by day, so the steps are set out as a ledger."""

MAZE = [
    ['#', 's', '#', '#', '#'],
    ['#', ' ', ' ', ' ', '#'],
    ['#', ' ', '#', '#', '#'],
    ['#', ' ', ' ', 't', '#'],
]


class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()

    def peek(self):
        return self.items[-1]

    def size(self):
        return len(self.items)


entries = []


def post(action, cell, moves):
    entries.append(action)
    listed = " ".join("%d,%d" % m for m in moves) or "-"
    print(f"{len(entries):>4} | {action:<9} | {cell[0]:>3} | {cell[1]:>3} | {listed}")


def sheet(title):
    print("\n" + title)
    print("    " + "".join(f"{c:>3}" for c in range(len(MAZE[0]))))
    for r, row in enumerate(MAZE):
        print(f"{r:>3} " + "".join(f"{ch:>3}" for ch in row))


def enter(stack, r, c):
    around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    moves = [m for m in around if m in CELLS and MAZE[m[0]][m[1]] in " t"]
    stack.push(((r, c), moves))
    post("VISIT", (r, c), moves)


def solve(start, target):
    stack = Stack()
    enter(stack, *start)
    while True:
        cell, moves = stack.peek()
        if moves:
            r, c = moves.pop(0)
            if (r, c) == target:
                post("GOAL", target, [])
                return True
            if MAZE[r][c] == " ":
                MAZE[r][c] = "."
                enter(stack, r, c)
        else:
            stack.pop()
            if cell != start:
                MAZE[cell[0]][cell[1]] = "x"
            if stack.size() <= 1:
                return False
            post("BACKTRACK", *stack.peek())


CELLS = [(r, c) for r in range(len(MAZE)) for c in range(len(MAZE[0]))]
s, t = ([p for p in CELLS if MAZE[p[0]][p[1]] == ch][0] for ch in "st")
sheet("OPENING POSITION")
print(f"\nStart {s}, target {t}\n")
print(" No. | Action    | Row | Col | Moves open")
print("-----+-----------+-----+-----+-----------")
ok = solve(s, t)
print("\nOutcome:", "SOLVED" if ok else "NO SOLUTION")
print("Total entries:", len(entries), " of which reversals:", entries.count("BACKTRACK"))
sheet("CLOSING POSITION")
