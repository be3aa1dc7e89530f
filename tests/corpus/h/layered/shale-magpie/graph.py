import heapq
from collections import defaultdict

class Graph:
    def __init__(self):
        self.adj = defaultdict(list)
        self.open = set()

    def add_square(self, x, y, z, ch):
        if ch == "X":
            return
        me = (x, y, z)
        self.open.add(me)
        if ch == "S": self.start = me
        if ch == "E": self.end = me
        for other, go, come in (((x-1, y, z), "W", "E"), ((x, y-1, z), "N", "S"), ((x, y, z-1), "U", "D")):
            if other in self.open:
                self.adj[me].append((other, go))
                self.adj[other].append((me, come))

    def dijkstra(self):
        heap = [(0, self.start, "")]
        done = set()
        while heap:
            c, v, p = heapq.heappop(heap)
            if v == self.end:
                return c, list(p)
            if v in done:
                continue
            done.add(v)
            for n, letter in self.adj[v]:
                heapq.heappush(heap, (c + 1, n, p + letter))
        return -1, None
