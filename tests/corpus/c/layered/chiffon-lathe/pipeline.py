"""Reads one maze from stdin and writes a YAML summary (what we use at work)."""
import sys
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple


class Cell(NamedTuple):
    layer: int
    row: int
    col: int


@dataclass
class Leg:
    heading: str
    to: Cell


AXES = (("layer", "down", "up"), ("row", "south", "north"), ("col", "east", "west"))


def extract():
    tokens = (t for line in sys.stdin for t in line.split())
    _, h, d = (int(next(tokens)) for _ in range(3))
    return {Cell(z, y, x): ch for z in range(d) for y in range(h)
            for x, ch in enumerate(next(tokens)) if ch != "X"}


def transform(cells):
    graph = defaultdict(list)
    for cell in cells:
        for axis, forth, back in AXES:
            other = cell._replace(**{axis: getattr(cell, axis) + 1})
            if other in cells:
                graph[cell].append(Leg(forth, other))
                graph[other].append(Leg(back, cell))
    return graph


def report(cells, graph):
    start, goal = (next(c for c in cells if cells[c] == k) for k in "SE")
    onward, order = {goal: 0}, [goal]
    for cell in order:
        for leg in graph[cell]:
            if leg.to not in onward:
                onward[leg.to] = onward[cell] + 1
                order.append(leg.to)
    yield "---"
    yield f"graph: {{vertices: {len(cells)}, edges: {sum(map(len, graph.values())) // 2}}}"
    yield f"manhattan_estimate: {sum(abs(a - b) for a, b in zip(start, goal))}"
    yield f"solvable: {str(start in onward).lower()}"
    yield f"fewest_steps: {onward.get(start, 'null')}"
    yield "itinerary:" if start in onward else "itinerary: []"
    while onward.get(start):
        leg = min(graph[start], key=lambda e: onward[e.to])
        yield f"  - {{go: {leg.heading}, arrive: {list(leg.to)}}}"
        start = leg.to


if __name__ == "__main__":
    data = extract()
    print("\n".join(report(data, transform(data))))
