from collections import deque

MOVES = [("N", 0, -1, 0), ("S", 0, 1, 0), ("E", 0, 0, 1),
         ("W", 0, 0, -1), ("U", -1, 0, 0), ("D", 1, 0, 0)]


def read_puzzle():
    w = int(input("Enter width: "))
    h = int(input("Enter height: "))
    d = int(input("Enter depth: "))
    print(f"Enter maze below. Only rows of width {w} will be accepted.")
    rows = []
    while len(rows) < h * d:
        line = input().strip()
        if len(line) == w:
            rows.append(line)
    graph = {}
    for i, row in enumerate(rows):
        for x, ch in enumerate(row):
            v = (i // h, i % h, x)
            if ch != "X":
                graph[v] = []
            if ch == "S":
                start = v
            elif ch == "E":
                end = v
    for (z, y, x), edges in graph.items():
        for name, dz, dy, dx in MOVES:
            if (z + dz, y + dy, x + dx) in graph:
                edges.append((name, (z + dz, y + dy, x + dx)))
    return graph, start, end


def solve(graph, start, end):
    print("Finding Solution...")
    prev = {start: None}
    q = deque([start])
    while q:
        v = q.popleft()
        for name, u in graph[v]:
            if u not in prev:
                prev[u] = (name, v)
                q.append(u)
    if end not in prev:
        print("Exit not reachable.")
        return
    path = []
    while prev[end]:
        name, end = prev[end]
        path.append(name)
    print("Optimal Path Cost:", len(path))
    print("Optimal Path:")
    print(" ".join(reversed(path)))


puzzle = read_puzzle()
while True:
    print("1. Solve suboptimally\n2. Estimate optimal solution cost")
    print("3. Solve optimally\n4. Enter new puzzle\n5. Quit")
    choice = input(":> ").strip()
    if choice in ("1", "2"):
        print("Not implemented. Use optimal instead.")
    elif choice == "3":
        solve(*puzzle)
    elif choice == "4":
        puzzle = read_puzzle()
    elif choice == "5":
        print("Goodbye!")
        break
