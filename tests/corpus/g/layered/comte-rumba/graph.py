from queue import SimpleQueue


class Vertex:
    def __init__(self, symbol):
        self.symbol = symbol
        self.edges = []


class Graph:
    def __init__(self, layers):
        self.vertices = {}
        for z, layer in enumerate(layers):
            for y, row in enumerate(layer):
                for x, symbol in enumerate(row):
                    if symbol == "X":
                        continue
                    v = self.vertices[z, y, x] = Vertex(symbol)
                    self._join(v, (z - 1, y, x), "U", "D")
                    self._join(v, (z, y - 1, x), "N", "S")
                    self._join(v, (z, y, x - 1), "W", "E")

    def _join(self, v, key, there, back):
        if key in self.vertices:
            v.edges.append((there, self.vertices[key]))
            self.vertices[key].edges.append((back, v))

    def shortest(self):
        todo = SimpleQueue()
        for v in self.vertices.values():
            if v.symbol == "S":
                todo.put((v, ""))
        seen = set()
        while not todo.empty():
            v, moves = todo.get()
            if v.symbol == "E":
                return moves
            if v not in seen:
                seen.add(v)
                for letter, u in v.edges:
                    todo.put((u, moves + letter))
        return None
