#!/usr/bin/env python3
from __future__ import annotations
import heapq, itertools
from dataclasses import dataclass, field


@dataclass(eq=False)
class Node:
    pos: tuple
    edges: list = field(default_factory=list)


def distance(a: Node, b: Node) -> int:
    return sum(abs(p - q) for p, q in zip(a.pos, b.pos))


def load():
    w, h, d = (int(input(f"Enter {x}: ")) for x in ("width", "height", "depth"))
    print(f"Enter maze below. Only rows of width {w} will be accepted.")
    nodes, special = {}, {}
    for z, y in itertools.product(range(d), range(h)):
        while len(row := input().strip()) != w:
            pass
        for x, ch in enumerate(row):
            if ch == "X":
                continue
            n = special[ch] = nodes[x, y, z] = Node((x, y, z))
            for key, pair in {(x - 1, y, z): "WE", (x, y - 1, z): "NS", (x, y, z - 1): "UD"}.items():
                if o := nodes.get(key):
                    n.edges.append((o, pair[0]))
                    o.edges.append((n, pair[1]))
    return special["S"], special["E"]


def search(s, e, greedy):
    tick = itertools.count()
    heap, closed = [(0, 0, s, "")], set()
    while heap:
        _, _, n, path = heapq.heappop(heap)
        if n is e:
            kind = "Suboptimal" if greedy else "Optimal"
            print(f"{kind} Path Cost: {len(path)}\n{kind} Path:\n{' '.join(path)}")
            print(f"[{len(closed)} nodes expanded]")
            return
        if n not in closed:
            closed.add(n)
            for o, ch in n.edges:
                heapq.heappush(heap, (distance(o, e) + (0 if greedy else len(path) + 1), next(tick), o, path + ch))
    print("Exit not reachable.")


if __name__ == "__main__":
    s, e = load()
    try:
        while True:
            match input("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ").strip():
                case "1": search(s, e, True)
                case "2": print("Estimated cost (Manhattan):", distance(s, e))
                case "3": search(s, e, False)
                case "4": s, e = load()
                case "5": break
    except EOFError:
        pass
    print("Goodbye!")
