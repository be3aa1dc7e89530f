# pour water in at the exit, then walk downhill from the start
GREEN, RED, DIM, OFF = "\033[92m", "\033[91m", "\033[2m", "\033[0m"
SIGNS = [("↑", 0, -1, 0), ("→", 0, 0, 1), ("↓", 0, 1, 0), ("←", 0, 0, -1), ("▲", -1, 0, 0), ("▼", 1, 0, 0)]


def line(prompt=""):
    got = input(prompt).strip()
    while got == "":
        got = input().strip()
    return got


print("🧭 ~ M A Z E   F L O O D ~ 🧭")
wide = int(line("width  » "))
long = int(line("height » "))
deep = int(line("layers » "))
print("map    »")
world = [[list(line()) for _ in range(long)] for _ in range(deep)]


def find(letter):
    for z in range(deep):
        for y in range(long):
            if letter in world[z][y]:
                return z, y, world[z][y].index(letter)


def beside(z, y, x):
    for sign, dz, dy, dx in SIGNS:
        if 0 <= z + dz < deep and 0 <= y + dy < long and 0 <= x + dx < wide:
            yield sign, z + dz, y + dy, x + dx


me = find("S")
wet = [find("E")]
world[wet[0][0]][wet[0][1]][wet[0][2]] = 0
for z, y, x in wet:
    for _, a, b, c in beside(z, y, x):
        if world[a][b][c] in ("O", "S"):
            world[a][b][c] = world[z][y][x] + 1
            wet.append((a, b, c))

total = world[me[0]][me[1]][me[2]]
if total == "S":
    print(RED + "✘ trapped! no route" + OFF)
else:
    trail = []
    for left in range(total - 1, -1, -1):
        sign, *me = next(n for n in beside(*me) if world[n[1]][n[2]][n[3]] == left)
        trail.append(sign)
    print(DIM + "key: ↑ north, ↓ south, → east, ← west, ▲ up a layer, ▼ down a layer" + OFF)
    print(GREEN + "✔ " + " ".join(trail) + OFF)
    print(f"👣 × {total}")
