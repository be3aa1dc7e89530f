"""Wrong: takes the first layer for the bottom one, so up and down are swapped."""

from enum import Enum
from itertools import product

Coord = tuple[int, ...]


class Move(Enum):
    NORTH = (0, -1, 0)
    SOUTH = (0, 1, 0)
    EAST = (0, 0, 1)
    WEST = (0, 0, -1)
    UP = (1, 0, 0)
    DOWN = (-1, 0, 0)

    def apply(self, coord: Coord) -> Coord:
        return tuple(a + b for a, b in zip(coord, self.value, strict=True))


def prompt(question: str = "") -> str:
    reply = input(question)
    while not reply.strip():
        reply = input()
    return reply.strip()


def explore(adjacency: dict[Coord, list[Move]], origin: Coord) -> dict[Coord, str]:
    """Go one ring of cells at a time, noting the way to each."""
    ways = {origin: ""}
    ring = [origin]
    while ring:
        inner, ring = ring, []
        for coord in inner:
            for move in adjacency[coord]:
                if (reached := move.apply(coord)) not in ways:
                    ways[reached] = ways[coord] + move.name[0]
                    ring.append(reached)
    return ways


w, h, d = (int(prompt(f"{side}: ")) for side in ("Width", "Height", "Depth"))
print("Map:")
tiles = "".join(prompt() for _ in range(h * d))
coords: list[Coord] = list(product(range(d), range(h), range(w)))
passable = {coord for n, coord in enumerate(coords) if tiles[n] != "X"}
adjacency = {c: [m for m in Move if m.apply(c) in passable] for c in passable}

way = explore(adjacency, coords[tiles.find("S")]).get(coords[tiles.find("E")])
if way:
    print("Directions:", ", ".join(way))
    print("Number of steps:", len(way))
else:
    print("The maze has no solution.")
