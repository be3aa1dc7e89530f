"""Maze solver assignment: depth first search with a linked list and a stack."""

SAMPLES = [
    ["#s##", "# ##", "# ##", "#t##"],
    ["#s##", "#   ", "# ##", "#t##"],
    ["#s##", "# ##", "# ##", "###t"],
    ["#s##", "# # ", "t   ", "# # "],
]


class Node:
    def __init__(self, data, next=None):
        self.data = data
        self.next = next


class LinkedList:
    def __init__(self):
        self.head = self.tail = None

    def append(self, data):
        node = Node(data)
        if self.head is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node

    def remove_first(self):
        data = self.head.data
        self.head = self.head.next
        return data

    def __str__(self):
        parts, node = [], self.head
        while node:
            parts.append("(%d,%d)" % node.data)
            node = node.next
        return "{ " + ", ".join(parts) + " }" if parts else "{ }"


class Stack:
    def __init__(self):
        self.top = None

    def push(self, data):
        self.top = Node(data, self.top)

    def pop(self):
        self.top = self.top.next


def print_maze(maze):
    print("   " + "".join(str(c % 10) for c in range(len(maze[0]))))
    for r, row in enumerate(maze):
        print("%-2d %s" % (r, "".join(row)))


def find(maze, symbol):
    for r, row in enumerate(maze):
        if symbol in row:
            return r, row.index(symbol)


def solve(maze, start, target):
    stack = Stack()
    pos = start
    while pos != target:
        moves = LinkedList()
        r, c = pos
        for a, b in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] not in "#.xs":
                moves.append((a, b))
        stack.push((pos, moves))
        print("Visit (%d,%d) =>" % pos, moves)
        while moves.head is None:
            if pos != start:
                maze[pos[0]][pos[1]] = "x"
            stack.pop()
            if stack.top is None:
                print("No possible move, cannot backtrack anymore")
                print("No solution")
                return
            pos, moves = stack.top.data
            print("No possible move, backtrack to (%d,%d)" % pos)
            print("Re-visit (%d,%d) =>" % pos, moves)
        if pos != start:
            maze[pos[0]][pos[1]] = "."
        pos = moves.remove_first()
        print("Next move (%d,%d), updated list:" % pos, moves)
    print("Visit (%d,%d) => Goal!" % pos)


for number, sample in enumerate(SAMPLES, 1):
    grid = [list(line) for line in sample]
    print("Sample", number)
    print_maze(grid)
    solve(grid, find(grid, "s"), find(grid, "t"))
    print_maze(grid)
    print()
