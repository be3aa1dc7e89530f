class Graph:
    """Adjacency matrix; every row is packed into one integer."""

    def __init__(self, n):
        self.rows = [0] * n

    def link(self, a, b):
        self.rows[a] |= 1 << b
        self.rows[b] |= 1 << a

    def neighbours(self, a):
        row = self.rows[a]
        while row:
            b = row.bit_length() - 1
            yield b
            row ^= 1 << b

    def shortest(self, s, t):
        parent, ring = {s: s}, [s]
        while ring and t not in parent:
            following = []
            for a in ring:
                for b in self.neighbours(a):
                    if b not in parent:
                        parent[b] = a
                        following.append(b)
            ring = following
        if t not in parent:
            return []
        route = [t]
        while route[-1] != s:
            route.append(parent[route[-1]])
        return route[::-1]
