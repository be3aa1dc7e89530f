"""Maze solver: depth first search with a linked list and a stack."""

MAZES = [
    ["#s##", "# ##", "# ##", "#t##"],
    ["#s##", "#   ", "# ##", "#t##"],
    ["#s##", "# ##", "# ##", "###t"],
    ["#s##", "# # ", "t   ", "# # "],
]


class Node:
    def __init__(self, data, nxt=None):
        self.data = data
        self.next = nxt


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


def show(grid):
    print("   " + "".join(str(c % 10) for c in range(len(grid[0]))))
    for r, row in enumerate(grid):
        print("%2d %s" % (r, "".join(row)))


def locate(grid, ch):
    for r, row in enumerate(grid):
        if ch in row:
            return r, row.index(ch)


def solve(grid, start, target):
    stack = Stack()
    pos = start
    while pos != target:
        moves = LinkedList()
        for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            r, c = pos[0] + dr, pos[1] + dc
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] in " t":
                moves.append((r, c))
        stack.push((pos, moves))
        print("Visit (%d,%d) =>" % pos, moves)
        while moves.head is None:
            if pos != start:
                grid[pos[0]][pos[1]] = "x"
            stack.pop()
            if stack.top is None:
                print("No possible move, cannot backtrack anymore")
                print("No solution")
                return
            pos, moves = stack.top.data
            print("No possible move, backtrack to (%d,%d)" % pos)
            print("Re-visit (%d,%d) =>" % pos, moves)
        if pos != start:
            grid[pos[0]][pos[1]] = "."
        pos = moves.remove_first()
        print("Next move (%d,%d), updated list:" % pos, moves)
    print("Visit (%d,%d) => Goal!" % pos)


for number, rows in enumerate(MAZES, 1):
    maze = [list(row) for row in rows]
    print("Sample", number)
    show(maze)
    solve(maze, locate(maze, "s"), locate(maze, "t"))
    show(maze)
    print()
