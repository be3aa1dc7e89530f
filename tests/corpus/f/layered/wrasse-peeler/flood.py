# I think of it like pouring water at the exit and seeing when it gets to the start
ARROWS = [("⬆️", 0, -1, 0), ("➡️", 0, 0, 1), ("⬇️", 0, 1, 0), ("⬅️", 0, 0, -1), ("⏫", -1, 0, 0), ("⏬", 1, 0, 0)]

print("🌊🌊 FLOOD THE MAZE 🌊🌊")
W = int(input("📏 width: "))
H = int(input("📐 height: "))
D = int(input("🏢 layers: "))
print("🧱 paste the maze")
maze = []
for z in range(D):
    floor = []
    while len(floor) < H:
        t = input().strip()
        if len(t) == W:
            floor.append(t)
    maze.append(floor)

water = [[[-1] * W for y in range(H)] for z in range(D)]
wet = []
for z in range(D):
    for y in range(H):
        if "S" in maze[z][y]:
            me = (z, y, maze[z][y].find("S"))
        if "E" in maze[z][y]:
            wet.append((z, y, maze[z][y].find("E")))
            water[z][y][maze[z][y].find("E")] = 0


def around(z, y, x):
    for pic, a, b, c in ARROWS:
        if 0 <= z + a < D and 0 <= y + b < H and 0 <= x + c < W:
            if maze[z + a][y + b][x + c] != "X":
                yield pic, z + a, y + b, x + c


for z, y, x in wet:  # the list grows while I loop over it
    for pic, i, j, k in around(z, y, x):
        if water[i][j][k] == -1:
            water[i][j][k] = water[z][y][x] + 1
            wet.append((i, j, k))

total = water[me[0]][me[1]][me[2]]
if total == -1:
    print("🚫 no way out 😭")
else:
    print("key: ⬆️ north  ⬇️ south  ➡️ east  ⬅️ west  ⏫ up a layer  ⏬ down a layer")
    print()
    out = "🏃"
    for left in range(total - 1, -1, -1):
        for pic, i, j, k in around(*me):
            if water[i][j][k] == left:
                out += " " + pic
                me = (i, j, k)
                break
    print(out, "🏁")
    print("👣 steps:", total)
