"""Reads one maze on stdin and writes a JSON report. Searches from both ends at once."""
import json
import sys
from itertools import product

AXES = (("U", "D"), ("N", "S"), ("W", "E"))


def parse(text):
    w, h, d, *rows = text.split()
    w, h, d = int(w), int(h), int(d)
    cells = dict(zip(product(range(d), range(h), range(w)), "".join(rows)))
    graph = {p: [] for p, ch in cells.items() if ch != "X"}
    for p, axis in product(graph, range(3)):
        q = tuple(v + (i == axis) for i, v in enumerate(p))
        if q in graph:
            graph[p].append(q)
            graph[q].append(p)
    where = {ch: p for p, ch in cells.items()}
    return {"width": w, "height": h, "depth": d}, graph, where["S"], where["E"]


def chain(parents, p):
    while p is not None:
        yield p
        p = parents[p]


def meet(graph, start, goal):
    parents = ({start: None}, {goal: None})
    fronts = [[start], [goal]]
    while all(fronts):
        side = int(len(fronts[1]) < len(fronts[0]))
        grown = []
        for p in fronts[side]:
            for q in graph[p]:
                if q in parents[side]:
                    continue
                parents[side][q] = p
                if q in parents[1 - side]:
                    return [*chain(parents[0], q)][::-1] + [*chain(parents[1], q)][1:]
                grown.append(q)
        fronts[side] = grown
    return []


def letter(p, q):
    return next(AXES[i][q[i] > p[i]] for i in range(3) if p[i] != q[i])


if __name__ == "__main__":
    size, graph, start, goal = parse(sys.stdin.read())
    route = meet(graph, start, goal)
    json.dump({
        "maze": size,
        "graph": {"vertices": len(graph), "edges": sum(map(len, graph.values())) // 2},
        "solvable": bool(route),
        "cost": len(route) - 1 if route else None,
        "moves": list(map(letter, route, route[1:])),
    }, sys.stdout, indent=2)
    print()
