"""Reads one maze on stdin and writes a JSON report. A* over adjacency lists."""
import heapq
import json
import sys
from dataclasses import dataclass, field


@dataclass
class Vertex:
    pos: complex
    layer: int
    edges: list = field(default_factory=list)


def build(tokens):
    w, h, d = map(int, tokens[:3])
    graph, index, marks = [], {}, {}
    for n, row in enumerate(tokens[3:3 + h * d]):
        for x, ch in enumerate(row[:w]):
            if ch != "X":
                v = Vertex(complex(x, n % h), n // h)
                index[v.pos, v.layer] = marks[ch] = len(graph)
                graph.append(v)
    compass = [("north", -1j, 0), ("south", 1j, 0), ("east", 1, 0),
               ("west", -1, 0), ("up", 0, -1), ("down", 0, 1)]
    for v in graph:
        for label, dp, dl in compass:
            to = index.get((v.pos + dp, v.layer + dl))
            if to is not None:
                v.edges.append((to, label))
    return graph, marks["S"], marks["E"]


def search(graph, s, e):
    def guess(i):
        gap = graph[i].pos - graph[e].pos
        return int(abs(gap.real) + abs(gap.imag)) + abs(graph[i].layer - graph[e].layer)

    heap, closed = [(guess(s), 0, s, -1, "")], {}
    while heap and e not in closed:
        _, g, u, parent, label = heapq.heappop(heap)
        if u not in closed:
            closed[u] = parent, label
            for v, name in graph[u].edges:
                heapq.heappush(heap, (g + 1 + guess(v), g + 1, v, u, name))
    result = {"reachable": e in closed, "moves": None, "cost": None}
    if e in closed:
        moves, at = [], e
        while at != s:
            at, label = closed[at]
            moves.append(label)
        result.update(moves=moves[::-1], cost=len(moves))
    return {"search": {"vertices": len(graph), "expanded": len(closed), "heuristic_at_start": guess(s)},
            "result": result}


if __name__ == "__main__":
    print(json.dumps(search(*build(sys.stdin.read().split())), indent=2))
