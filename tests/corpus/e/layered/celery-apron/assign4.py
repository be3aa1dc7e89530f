class Graph:
    edges = {}

    def add_edge(self, a, b, direction):
        self.edges.setdefault(a, []).append((b, direction))

    def neighbours(self, a):
        return self.edges.get(a, [])


class Puzzle:
    def __init__(self):
        w = int(input("Enter width: "))
        h = int(input("Enter height: "))
        d = int(input("Enter depth: "))
        print("Enter maze below. Only rows of width %d will be accepted." % w)
        rows = []
        while len(rows) < h * d:
            row = input().strip()
            if len(row) == w:
                rows.append(row)
        text = "".join(rows)
        self.start = text.index("S")
        self.exit = text.index("E")
        self.graph = Graph()
        for i in range(len(text)):
            options = [("N", i - w, i // w % h > 0), ("S", i + w, i // w % h < h - 1),
                       ("E", i + 1, i % w < w - 1), ("W", i - 1, i % w > 0),
                       ("U", i - w * h, i >= w * h), ("D", i + w * h, i + w * h < len(text))]
            for direction, j, inside in options:
                if inside and text[i] != "X" and text[j] != "X":
                    self.graph.add_edge(i, j, direction)

    def solve(self):
        print("Finding Solution...")
        paths = {self.start: []}
        level = [self.start]
        while level and self.exit not in paths:
            following = []
            for a in level:
                for b, direction in self.graph.neighbours(a):
                    if b not in paths:
                        paths[b] = paths[a] + [direction]
                        following.append(b)
            level = following
        if self.exit in paths:
            print("Optimal Path Cost:", len(paths[self.exit]))
            print("Optimal Path:")
            print(*paths[self.exit])
        else:
            print("Exit not reachable.")


puzzle = Puzzle()
choice = ""
while choice != "5":
    print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit")
    choice = input(":> ").strip()
    if choice in ("1", "2"):
        print("Not implemented. Use optimal instead.")
    elif choice == "3":
        puzzle.solve()
    elif choice == "4":
        puzzle = Puzzle()
print("Goodbye!")
