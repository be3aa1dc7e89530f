"""Maze solver - DFS with a stack of linked lists. Reads maze.txt."""


class Link:
    def __init__(self, item, rest):
        self.item, self.rest = item, rest


class Moves:
    def __init__(self, items):
        self.head = None
        for item in reversed(items):
            self.head = Link(item, self.head)

    def take(self):
        link, self.head = self.head, self.head.rest
        return link.item

    def __iter__(self):
        link = self.head
        while link:
            yield link.item
            link = link.rest

    def __repr__(self):
        return "{" + ",".join(" " + name(p) for p in self) + " }"


class Stack:
    def __init__(self):
        self._top = None

    def push(self, item):
        self._top = Link(item, self._top)

    def pop(self):
        link, self._top = self._top, self._top.rest
        return link.item

    def __bool__(self):
        return self._top is not None


def name(p):
    return f"({p[0]},{p[1]})"


def render(grid):
    print("  " + "".join(str(i % 10) for i in range(len(grid[0]))))
    print("\n".join(f"{i} {''.join(row)}" for i, row in enumerate(grid)))


def find_moves(grid, here, target):
    r, c = here
    near = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    if target in near:
        return Moves([target])
    return Moves([(a, b) for a, b in near
                  if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] == " "])


def main():
    head, *body = open("maze.txt").read().splitlines()
    rows, cols = map(int, head.split())
    grid = [list(line.ljust(cols)) for line in body[:rows]]
    flat = sum(grid, [])
    here, target = divmod(flat.index("s"), cols), divmod(flat.index("t"), cols)
    render(grid)
    stack, moves = Stack(), None
    while here != target:
        if moves is None:
            moves = find_moves(grid, here, target)
            print("Visit", name(here), "=>", moves)
        if stack:
            grid[here[0]][here[1]] = "." if moves.head else "x"
        if moves.head:
            stack.push((here, moves))
            here = moves.take()
            print(f"Next move {name(here)}, updated list: {moves}")
            moves = None
        elif stack:
            here, moves = stack.pop()
            print("No possible move, backtrack to", name(here))
            print("Re-visit", name(here), "=>", moves)
        else:
            print("No possible move, cannot backtrack anymore\nNo solution")
            break
    else:
        print("Visit", name(here), "=> Goal!")
    render(grid)


main()
