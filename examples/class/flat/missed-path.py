"""Wrong: the bounds check leaves out the last column, so no move enters it."""

from __future__ import annotations

OFFSETS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


class Node:
    """One link of the stack."""

    def __init__(self, r: int, c: int, parent: Node | None) -> None:
        self.r, self.c, self.parent = r, c, parent
        self.label = f"({r},{c})"
        self.children: list[Node] = []

    def remaining(self) -> str:
        labels = ", ".join(child.label for child in self.children)
        return f"{{ {labels} }}" if labels else "{ }"


def walkable(maze: list[bytearray], r: int, c: int) -> bool:
    if r not in range(len(maze)) or c not in range(len(maze[0]) - 1):
        return False
    return maze[r][c] in b" t"


def visit(maze: list[bytearray], node: Node) -> Node | None:
    if maze[node.r][node.c] == ord("t"):
        print(f"Visit {node.label} => Goal!")
        return None
    for dr, dc in OFFSETS.values():
        if walkable(maze, node.r + dr, node.c + dc):
            node.children.append(Node(node.r + dr, node.c + dc, node))
    print(f"Visit {node.label} => {node.remaining()}")
    return node


def proceed(maze: list[bytearray], node: Node) -> Node | None:
    if node.parent:
        maze[node.r][node.c] = ord("." if node.children else "x")
    if node.children:
        child, *node.children = node.children
        print(f"Next move {child.label}, updated list {node.remaining()}")
        return visit(maze, child)
    print("No possible move,", end=" ")
    if node.parent:
        print("backtrack to", node.parent.label)
        print(f"Re-visit {node.parent.label} => {node.parent.remaining()}")
    else:
        print("cannot backtrack anymore", "No solution", sep="\n")
    return node.parent


def render(maze: list[bytearray]) -> str:
    pad = len(str(len(maze) - 1))
    top = " " * pad + " " + "".join(str(c)[-1] for c in range(len(maze[0])))
    return "\n".join(
        [top] + [f"{r:{pad}} {row.decode()}" for r, row in enumerate(maze)]
    )


def run() -> None:
    size = input().split()
    maze = [
        bytearray(input().ljust(int(size[1])), "ascii") for _ in range(int(size[0]))
    ]
    print(render(maze))
    r, c = divmod(b"".join(maze).index(b"s"), len(maze[0]))
    node = visit(maze, Node(r, c, None))
    while node:
        node = proceed(maze, node)
    print(render(maze))


if __name__ == "__main__":
    run()
