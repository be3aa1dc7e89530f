"""Adjacency lists for a layered map, searched from both ends at once."""
from itertools import product

MOVES = {(0, -1, 0): "N", (0, 1, 0): "S", (1, 0, 0): "E",
         (-1, 0, 0): "W", (0, 0, -1): "U", (0, 0, 1): "D"}


class Lattice:
    def __init__(self, w, h, d, rows):
        self.adj = {}
        for z, y, x in product(range(d), range(h), range(w)):
            tile = rows[z * h + y][x]
            if tile != "X":
                self.adj[x, y, z] = []
            if tile == "S":
                self.source = x, y, z
            elif tile == "E":
                self.target = x, y, z
        for (x, y, z), out in self.adj.items():
            out += [p for i, j, k in MOVES if (p := (x + i, y + j, z + k)) in self.adj]

    def route(self):
        trees = [{self.source: None}, {self.target: None}]
        rims = [[self.source], [self.target]]
        while all(rims):
            side = int(len(rims[1]) < len(rims[0]))
            grown = []
            for u in rims[side]:
                for v in self.adj[u]:
                    if v in trees[side]:
                        continue
                    trees[side][v] = u
                    if v in trees[1 - side]:
                        cells = list(climb(trees[0], v))[::-1] + list(climb(trees[1], v))[1:]
                        return [MOVES[tuple(q - p for p, q in zip(a, b))]
                                for a, b in zip(cells, cells[1:])]
                    grown.append(v)
            rims[side] = grown
        return None


def climb(tree, v):
    while v is not None:
        yield v
        v = tree[v]
