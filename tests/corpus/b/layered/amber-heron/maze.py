from collections import deque

MOVES = [("N", 0, -1, 0), ("S", 0, 1, 0), ("E", 0, 0, 1), ("W", 0, 0, -1), ("U", -1, 0, 0), ("D", 1, 0, 0)]


def read_puzzle():
    w = int(input("Enter width: "))
    h = int(input("Enter height: "))
    d = int(input("Enter depth: "))
    print(f"Enter maze below. Only rows of width {w} will be accepted.")
    cells = {}
    n = 0
    while n < h * d:
        row = input().strip()
        if len(row) != w:
            continue
        for x, ch in enumerate(row):
            if ch != "X":
                cells[n // h, n % h, x] = ch
        n += 1
    graph = {}
    for z, y, x in cells:
        graph[z, y, x] = [(m, (z + a, y + b, x + c)) for m, a, b, c in MOVES if (z + a, y + b, x + c) in cells]
    where = {ch: p for p, ch in cells.items()}
    return graph, where["S"], where["E"]


def solve(graph, start, end):
    print("Finding Solution...")
    back = {start: None}
    todo = deque([start])
    while todo:
        here = todo.popleft()
        for move, there in graph[here]:
            if there not in back:
                back[there] = (move, here)
                todo.append(there)
    if end not in back:
        print("Exit not reachable.")
        return
    path = []
    while back[end]:
        move, end = back[end]
        path.append(move)
    print("Optimal Path Cost:", len(path))
    print("Optimal Path:")
    print(*reversed(path))


puzzle = read_puzzle()
while True:
    print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit")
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
