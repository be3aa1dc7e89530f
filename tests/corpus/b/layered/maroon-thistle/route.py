from collections import defaultdict, deque


class Warehouse:
    STEPS = dict(North=(0, -1, 0), South=(0, 1, 0), West=(0, 0, -1), East=(0, 0, 1), Up=(-1, 0, 0), Down=(1, 0, 0))

    def __init__(self):
        w = int(input("Columns (W): "))
        h = int(input("Rows (H): "))
        d = int(input("Levels (D): "))
        print("Floor plan:")
        rows = []
        while len(rows) < h * d:
            text = input().strip()
            if text:
                rows.append(text)
        self.plan = [rows[i * h:(i + 1) * h] for i in range(d)]
        self.links = defaultdict(list)
        for z in range(d):
            for y in range(h):
                for x in range(w):
                    self.link(z, y, x)

    def link(self, z, y, x):
        if self.plan[z][y][x] == "S":
            self.start = (z, y, x)
        if self.plan[z][y][x] == "X":
            return
        for name, (a, b, c) in self.STEPS.items():
            try:
                if self.plan[z + a][y + b][x + c] != "X":
                    self.links[z, y, x].append((name, (z + a, y + b, x + c)))
            except IndexError:
                pass

    def route(self):
        line, seen = deque([(self.start, [])]), {self.start}
        while line:
            (z, y, x), taken = line.popleft()
            if self.plan[z][y][x] == "E":
                return taken
            for name, spot in self.links[z, y, x]:
                if spot not in seen:
                    seen.add(spot)
                    line.append((spot, taken + [name]))
        return []


result = Warehouse().route()
print("\nROUTE SHEET")
if result:
    print("| Step | Heading |\n|------|---------|")
    for n, heading in enumerate(result, 1):
        print(f"| {n:>4} | {heading:<7} |")
    print(f"Total steps: {len(result)}")
else:
    print("Status: no route available")
