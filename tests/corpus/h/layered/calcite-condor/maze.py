from collections import deque

MOVES = {'N': (0, -1, 0), 'S': (0, 1, 0), 'E': (0, 0, 1), 'W': (0, 0, -1), 'U': (-1, 0, 0), 'D': (1, 0, 0)}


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
        for x, c in enumerate(row):
            if c != 'X':
                cells[(n // h, n % h, x)] = c
        n += 1
    graph = {p: [] for p in cells}
    for p in cells:
        for name, m in MOVES.items():
            q = (p[0] + m[0], p[1] + m[1], p[2] + m[2])
            if q in cells:
                graph[p].append((name, q))
    where = {c: p for p, c in cells.items()}
    return graph, where['S'], where['E']


def bfs(graph, start, end):
    q = deque([(start, [])])
    seen = {start}
    while q:
        p, path = q.popleft()
        if p == end:
            return path
        for name, n in graph[p]:
            if n not in seen:
                seen.add(n)
                q.append((n, path + [name]))


def main():
    puzzle = read_puzzle()
    while True:
        print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit")
        c = input(":> ").strip()
        if c in ('1', '2'):
            print("Not implemented. Use optimal instead.")
        elif c == '3':
            print("Finding Solution...")
            path = bfs(*puzzle)
            if path is None:
                print("Exit not reachable.")
            else:
                print("Optimal Path Cost:", len(path))
                print("Optimal Path:")
                print(*path)
        elif c == '4':
            puzzle = read_puzzle()
        elif c == '5':
            print("Goodbye!")
            break


if __name__ == "__main__":
    main()
