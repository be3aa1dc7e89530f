from queue import PriorityQueue


class MazeGraph:
    def __init__(self, rows, h):
        self.adj = {}
        for i, row in enumerate(rows):
            for x, ch in enumerate(row):
                v = (x, i % h, i // h)
                if ch != "X":
                    self.adj[v] = []
                if ch == "S":
                    self.start = v
                if ch == "E":
                    self.goal = v
        for x, y, z in self.adj:
            near = [(x, y - 1, z), (x, y + 1, z), (x + 1, y, z), (x - 1, y, z), (x, y, z - 1), (x, y, z + 1)]
            self.adj[x, y, z] = [(m, v) for m, v in zip("NSEWUD", near) if v in self.adj]

    def guess(self, v):
        return sum((a - b) ** 2 for a, b in zip(v, self.goal))

    def astar(self):
        best = {self.start: ""}
        fringe = PriorityQueue()
        fringe.put((0, self.start))
        while not fringe.empty():
            _, v = fringe.get()
            if v == self.goal:
                return best[v]
            for m, u in self.adj[v]:
                if u not in best or len(best[v]) + 1 < len(best[u]):
                    best[u] = best[v] + m
                    fringe.put((len(best[u]) + self.guess(u), u))
        return None
