"""Assignment 2 - maze solver (depth first search)."""

SAMPLES = [
    ("Simple (success)", ["#s##", "# ##", "# ##", "#t##"]),
    ("Simple (backtrack)", ["#s##", "#   ", "# ##", "#t##"]),
    ("Simple (failed)", ["#s##", "# ##", "# ##", "###t"]),
    ("Another example", ["#s##", "# # ", "t   ", "# # "]),
]


class Link:
    def __init__(self, item, after=None):
        self.item = item
        self.after = after


class MoveList:
    def __init__(self):
        self.head = self.tail = None

    def add(self, item):
        link = Link(item)
        if self.head is None:
            self.head = link
        else:
            self.tail.after = link
        self.tail = link

    def take(self):
        item, self.head = self.head.item, self.head.after
        return item

    def __str__(self):
        text, link = "{", self.head
        while link:
            text += " (%d,%d)" % link.item + ("," if link.after else "")
            link = link.after
        return text + " }"


class Stack:
    def __init__(self):
        self.top = None

    def push(self, item):
        self.top = Link(item, self.top)

    def pop(self):
        self.top = self.top.after


def show(maze):
    print("   " + "".join(str(c % 10) for c in range(len(maze[0]))))
    for r, row in enumerate(maze):
        print("%2d %s" % (r, "".join(row)))


def find(maze, letter):
    for r, row in enumerate(maze):
        if letter in row:
            return r, row.index(letter)


def visit(maze, stack, pos):
    moves = MoveList()
    r, c = pos
    for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and maze[y][x] not in "#.xs":
            moves.add((y, x))
    stack.push((pos, moves))
    print("Visit (%d,%d) =>" % pos, moves)


def solve(maze, start, target):
    stack = Stack()
    visit(maze, stack, start)
    while True:
        pos, moves = stack.top.item
        if pos != start:
            maze[pos[0]][pos[1]] = "." if moves.head else "x"
        if moves.head:
            step = moves.take()
            print("Next move (%d,%d), updated list:" % step, moves)
            if step == target:
                print("Visit (%d,%d) => Goal!" % step)
                return
            visit(maze, stack, step)
            continue
        stack.pop()
        if stack.top is None:
            print("No possible move, cannot backtrack anymore\nNo solution")
            return
        pos, moves = stack.top.item
        print("No possible move, backtrack to (%d,%d)" % pos)
        print("Re-visit (%d,%d) =>" % pos, moves)


for number, (title, rows) in enumerate(SAMPLES, 1):
    print(f"Sample {number}: {title}")
    grid = [list(row) for row in rows]
    show(grid)
    solve(grid, find(grid, "s"), find(grid, "t"))
    show(grid)
    print()
