import json
import sys
import time
from dataclasses import dataclass, field
from heapq import heappop, heappush


@dataclass
class Graph:
    edges: dict = field(default_factory=dict)

    def connect(self, a, b, forward, backward):
        self.edges[a].append((b, forward))
        self.edges[b].append((a, backward))


def parse(text):
    tokens = text.split()
    _, height, _ = map(int, tokens[:3])
    graph, marks = Graph(), {}
    for i, row in enumerate(tokens[3:]):
        z, y = divmod(i, height)
        for x, char in enumerate(row):
            if char == "X":
                continue
            node = marks[char] = (x, y, z)
            graph.edges[node] = []
            for other, f, b in (((x - 1, y, z), "west", "east"), ((x, y - 1, z), "north", "south"),
                                ((x, y, z - 1), "up", "down")):
                if other in graph.edges:
                    graph.connect(node, other, f, b)
    return graph, marks["S"], marks["E"]


def astar(graph, source, target):
    heap, closed = [(0, source, [])], set()
    while heap:
        _, node, moves = heappop(heap)
        if node == target:
            return moves, len(closed)
        if node in closed:
            continue
        closed.add(node)
        for other, label in graph.edges[node]:
            if other not in closed:
                guess = sum(abs(a - b) for a, b in zip(other, target))
                heappush(heap, (len(moves) + 1 + guess, other, moves + [label]))
    return None, len(closed)


if __name__ == "__main__":
    print("reading maze from stdin until EOF", file=sys.stderr)
    g, s, e = parse(sys.stdin.read())
    began = time.perf_counter()
    route, expanded = astar(g, s, e)
    print(json.dumps({
        "algorithm": "A*",
        "stats": {"vertices": len(g.edges), "expanded": expanded,
                  "elapsed_ms": round((time.perf_counter() - began) * 1000, 3)},
        "reachable": route is not None,
        "cost": None if route is None else len(route),
        "moves": route,
    }, indent=2))
