MENU = """1. Solve suboptimally
2. Estimate optimal solution cost
3. Solve optimally
4. Enter new puzzle
5. Quit"""


class Puzzle:
    def __init__(self):
        w = int(input("Enter width: "))
        h = int(input("Enter height: "))
        d = int(input("Enter depth: "))
        print("Enter maze below. Only rows of width {} will be accepted.".format(w))
        rows = []
        while len(rows) < h * d:
            row = input().strip()
            if len(row) == w:
                rows.append(row)
        spots = {(i // h, i % h, j): rows[i][j] for i in range(h * d) for j in range(w)}
        self.adj = {}
        for (z, y, x), kind in spots.items():
            if kind == "S":
                self.start = (z, y, x)
            elif kind == "E":
                self.end = (z, y, x)
            around = [(z, y - 1, x), (z, y + 1, x), (z, y, x + 1), (z, y, x - 1), (z - 1, y, x), (z + 1, y, x)]
            if kind != "X":
                self.adj[z, y, x] = [(n, p) for n, p in zip("NSEWUD", around) if spots.get(p, "X") != "X"]

    def bfs(self):
        queue = [(self.start, [])]
        visited = {self.start}
        while queue:
            node, path = queue.pop()
            if node == self.end:
                return path
            for name, neighbour in self.adj[node]:
                if neighbour not in visited:
                    visited.add(neighbour)
                    queue.append((neighbour, path + [name]))
        return []


puzzle = Puzzle()
choice = ""
while choice != "5":
    print(MENU)
    choice = input(":> ").strip()
    if choice in ("1", "2"):
        print("Not implemented. Use optimal instead.")
    if choice == "3":
        print("Finding Solution...")
        result = puzzle.bfs()
        if result:
            print("Optimal Path Cost:", len(result))
            print("Optimal Path:")
            print(*result)
        else:
            print("Exit not reachable.")
    if choice == "4":
        puzzle = Puzzle()
print("Goodbye!")
