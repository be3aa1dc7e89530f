import sys
from itertools import islice


class Vertex:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.edges: list[tuple[str, Vertex]] = []


def chain(vertices: list[Vertex], onward: str, back: str) -> None:
    """Join each vertex of a straight line to the one before it."""
    for i in range(1, len(vertices)):
        before, after = vertices[i - 1], vertices[i]
        if "X" not in (before.kind, after.kind):
            before.edges.append((onward, after))
            after.edges.append((back, before))


def read_graph() -> Vertex:
    """Read a maze from standard input, and return its start."""
    lines = filter(None, map(str.strip, sys.stdin))
    width, height, depth = map(int, islice(lines, 3))
    every = [Vertex(kind) for row in islice(lines, height * depth) for kind in row]
    area = width * height
    for top in range(0, len(every), area):
        for column in range(width):
            chain(every[top + column : top + area : width], "S", "N")
    for left in range(0, len(every), width):
        chain(every[left : left + width], "E", "W")
    for spot in range(area):
        chain(every[spot::area], "D", "U")
    return next(vertex for vertex in every if vertex.kind == "S")
