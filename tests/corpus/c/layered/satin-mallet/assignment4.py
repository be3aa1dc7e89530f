import queue

MENU = """1. Estimate optimal solution cost
2. Solve optimally
3. Enter new puzzle
4. Quit"""


class Puzzle:
    def __init__(self):
        w = int(input("Enter width: "))
        h = int(input("Enter height: "))
        d = int(input("Enter depth: "))
        print("Enter maze below. Only rows of width %d will be accepted." % w)
        cells = []
        for z in range(d):
            layer = []
            while len(layer) < h:
                row = input().strip()
                if len(row) == w:
                    layer.append([{"ch": ch, "adj": [], "at": (z, len(layer), x)} for x, ch in enumerate(row)])
            cells.append(layer)
        for node in [n for layer in cells for row in layer for n in row]:
            z, y, x = node["at"]
            if node["ch"] == "S":
                self.start = node
            elif node["ch"] == "E":
                self.end = node
            for name, a, b, c in [("N", z, y - 1, x), ("S", z, y + 1, x), ("E", z, y, x + 1),
                                  ("W", z, y, x - 1), ("U", z - 1, y, x), ("D", z + 1, y, x)]:
                try:
                    if node["ch"] != "X" and cells[a][b][c]["ch"] != "X":
                        node["adj"].append((name, cells[a][b][c]))
                except IndexError:
                    pass  # edge of the map

    def solve(self):
        print("Finding Solution...")
        todo = queue.Queue()
        todo.put((self.start, []))
        done = {self.start["at"]}
        while not todo.empty():
            node, moves = todo.get()
            if node is self.end:
                print("Optimal Path Cost:", len(moves))
                print("Optimal Path:")
                print(*moves)
                return
            for name, other in node["adj"]:
                if other["at"] not in done:
                    done.add(other["at"])
                    todo.put((other, moves + [name]))
        print("Exit not reachable.")


p = Puzzle()
while True:
    print(MENU)
    pick = input(":> ").strip()
    if pick == "1":
        print("Estimated Cost:", sum(abs(i - j) for i, j in zip(p.start["at"], p.end["at"])))
    elif pick == "2":
        p.solve()
    elif pick == "3":
        p = Puzzle()
    elif pick == "4":
        print("Goodbye!")
        break
