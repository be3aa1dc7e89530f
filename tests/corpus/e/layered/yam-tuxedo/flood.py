# pour water in at the exit, then walk downhill from the start
GREEN, RED, OFF = "\033[92m", "\033[91m", "\033[0m"
SIGNS = [("↑", 0, -1, 0), ("→", 0, 0, 1), ("↓", 0, 1, 0), ("←", 0, 0, -1), ("⏫", -1, 0, 0), ("⏬", 1, 0, 0)]

W = int(input("📏 W? "))
H = int(input("📏 H? "))
D = int(input("📏 D? "))
print("🧱 map?")

# one extra wall on every side so I never fall off
box = [[["X"] * (W + 2) for _ in range(H + 2)] for _ in range(D + 2)]
for z in range(1, D + 1):
    for y in range(1, H + 1):
        row = ""
        while row == "":
            row = input().strip()
        box[z][y][1:-1] = row
        if "S" in row:
            me = (z, y, row.find("S") + 1)
        if "E" in row:
            tap = (z, y, row.find("E") + 1)

box[tap[0]][tap[1]][tap[2]] = 0
wet = [tap]
while wet:
    z, y, x = wet.pop(0)
    for _, a, b, c in SIGNS:
        if box[z + a][y + b][x + c] in ("O", "S"):
            box[z + a][y + b][x + c] = box[z][y][x] + 1
            wet.append((z + a, y + b, x + c))

z, y, x = me
total = box[z][y][x]
if total == "S":
    print(RED + "🚫 no path" + OFF)
else:
    print("key: ↑ north, ↓ south, → east, ← west, ⏫ layer up, ⏬ layer down")
    trail = []
    for left in range(total - 1, -1, -1):
        for sign, a, b, c in SIGNS:
            if box[z + a][y + b][x + c] == left:
                trail.append(sign)
                z, y, x = z + a, y + b, x + c
                break
    print("🚶 " + GREEN + " ".join(trail) + OFF + " 🏁")
    print("👣 ×", total)
