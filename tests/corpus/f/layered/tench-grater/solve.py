"""Layered maze on stdin, JSON report on stdout. Bidirectional BFS."""
import itertools
import json
import sys

AXES = (("down", "up"), ("south", "north"), ("east", "west"))


def transcribe(text):
    w, h, d, *rows = text.split()
    cells = dict(zip(itertools.product(range(int(d)), range(int(h)), range(int(w))), "".join(rows)))
    graph = {p: {} for p, ch in cells.items() if ch != "X"}
    for p in graph:
        for axis, (forth, back) in enumerate(AXES):
            q = p[:axis] + (p[axis] + 1,) + p[axis + 1:]
            if q in graph:
                graph[p][q], graph[q][p] = forth, back
    where = {ch: p for p, ch in cells.items()}
    return graph, where["S"], where["E"]


def unwind(tree, node):
    while node is not None:
        yield node
        node = tree[node]


def meet(graph, source, target):
    trees = ({source: None}, {target: None})
    fronts = [[source], [target]]
    for side in itertools.cycle((0, 1)):
        if not fronts[side]:
            return None
        grown = []
        for p in fronts[side]:
            for q in graph[p]:
                if q in trees[side]:
                    continue
                trees[side][q] = p
                if q in trees[1 - side]:
                    return list(unwind(trees[0], q))[::-1] + list(unwind(trees[1], q))[1:]
                grown.append(q)
        fronts[side] = grown


graph, source, target = transcribe(sys.stdin.read())
nodes = meet(graph, source, target)
json.dump({
    "graph": {"order": len(graph), "size": sum(map(len, graph.values())) // 2},
    "lower_bound": sum(abs(a - b) for a, b in zip(source, target)),
    "reachable": nodes is not None,
    "cost": nodes and len(nodes) - 1,
    "moves": nodes and [graph[a][b] for a, b in zip(nodes, nodes[1:])],
}, sys.stdout, indent=2)
print()
