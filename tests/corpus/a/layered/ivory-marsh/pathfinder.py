import sys


def get():
    while True:
        s = sys.stdin.readline()
        if s == "":
            sys.exit()
        if s.strip():
            return s.strip()


print("Give width, height and depth (one per line), then the rows.")
W, H, D = int(get()), int(get()), int(get())
grid = [[list(get()) for _ in range(H)] for _ in range(D)]
for z in range(D):
    for y in range(H):
        if "S" in grid[z][y]:
            start = (z, y, grid[z][y].index("S"))

back = {start: None}
line = [start]
goal = None
for z, y, x in line:
    if grid[z][y][x] == "E":
        goal = (z, y, x)
        break
    for m, a, b, c in (("W", z, y, x - 1), ("E", z, y, x + 1), ("U", z - 1, y, x),
                       ("D", z + 1, y, x), ("N", z, y - 1, x), ("S", z, y + 1, x)):
        inside = 0 <= a < D and 0 <= b < H and 0 <= c < W
        if inside and grid[a][b][c] != "X" and (a, b, c) not in back:
            back[a, b, c] = (m, (z, y, x))
            line.append((a, b, c))

print("Cells looked at:", len(back))
if goal is None:
    print("RESULT: impossible")
else:
    moves = ""
    while back[goal]:
        m, goal = back[goal]
        moves = m + moves
        if goal != start:
            grid[goal[0]][goal[1]][goal[2]] = "*"
    for z in range(D):
        print("Layer", z + 1)
        for row in grid[z]:
            print("  " + "".join(row))
    print("RESULT:", moves, "(length %d)" % len(moves))
