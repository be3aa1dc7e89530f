"""Reads one maze from stdin and reports the result as JSON."""
import itertools
import json
import sys
import time

AXES = {"up": (-1, 0, 0), "down": (1, 0, 0), "north": (0, -1, 0),
        "south": (0, 1, 0), "west": (0, 0, -1), "east": (0, 0, 1)}


def tokens():
    for line in sys.stdin:
        yield from line.split()


def main():
    src = tokens()
    w, h, d = (int(next(src)) for _ in range(3))
    tiles = {}
    for z, y in itertools.product(range(d), range(h)):
        tiles.update({(z, y, x): c for x, c in enumerate(next(src)) if c != "X"})
    began = time.perf_counter()
    adj = {p: {} for p in tiles}
    for p in tiles:
        for word, delta in AXES.items():
            q = tuple(a + b for a, b in zip(p, delta))
            if q in tiles:
                adj[p][word] = q
    where = {c: p for p, c in tiles.items()}

    # flood outwards from the exit, then walk downhill from the start
    dist, order = {where["E"]: 0}, [where["E"]]
    for p in order:
        for q in adj[p].values():
            if q not in dist:
                dist[q] = dist[p] + 1
                order.append(q)
    here, moves = where["S"], None
    if here in dist:
        moves = []
        while dist[here]:
            word, here = min(adj[here].items(), key=lambda e: dist[e[1]])
            moves.append(word)
    print(json.dumps({
        "size": {"width": w, "height": h, "depth": d},
        "graph": {"vertices": len(adj), "edges": sum(map(len, adj.values())) // 2},
        "solvable": moves is not None,
        "cost": len(moves) if moves else None,
        "moves": moves,
        "elapsed_ms": round((time.perf_counter() - began) * 1000, 2),
    }, indent=2))


if __name__ == "__main__":
    main()
