#!/usr/bin/env python3
"""Reads one maze from stdin, writes a JSON report. Search runs from both ends."""
import json
import sys
from collections import defaultdict


def cells(stream):
    tokens = (t for line in stream for t in line.split())
    w, h, d = (int(next(tokens)) for _ in range(3))
    found = {}
    for n in range(h * d):
        for x, ch in enumerate(next(tokens)):
            if ch != "X":
                found[x, n % h, n // h] = ch
    return {"width": w, "height": h, "depth": d}, found


def link(found):
    adj = defaultdict(list)
    for x, y, z in found:
        for other in ((x + 1, y, z), (x, y + 1, z), (x, y, z + 1)):
            if other in found:
                adj[x, y, z].append(other)
                adj[other].append((x, y, z))
    return adj


def unwind(tree, v):
    while v is not None:
        yield v
        v = tree[v]


def meet(adj, s, e):
    trees, fronts, side = ({s: None}, {e: None}), [[s], [e]], 0
    while all(fronts):
        grown = []
        for v in fronts[side]:
            for u in adj[v]:
                if u in trees[side]:
                    continue
                trees[side][u] = v
                if u in trees[1 - side]:
                    return [*unwind(trees[0], u)][::-1] + [*unwind(trees[1], u)][1:]
                grown.append(u)
        fronts[side] = grown
        side ^= 1
    return None


def heading(a, b):
    for p, q, names in zip(a, b, (("west", "east"), ("north", "south"), ("up", "down"))):
        if p != q:
            return names[q > p]


if __name__ == "__main__":
    size, found = cells(sys.stdin)
    where = {ch: v for v, ch in found.items()}
    route = meet(link(found), where["S"], where["E"])
    report = {"maze": size, "vertices": len(found), "solvable": route is not None}
    if route:
        report["cost"] = len(route) - 1
        report["moves"] = [heading(a, b) for a, b in zip(route, route[1:])]
    else:
        report["message"] = "no path exists"
    print(json.dumps(report, indent=2))
