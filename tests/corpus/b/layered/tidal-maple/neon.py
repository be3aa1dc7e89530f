PINK, CYAN, OFF = "\033[95m", "\033[96m", "\033[0m"
ARROW = {(0, -1, 0): "↑", (0, 1, 0): "↓", (0, 0, -1): "←", (0, 0, 1): "→", (-1, 0, 0): "▲", (1, 0, 0): "▼"}


def box(*texts):
    size = max(map(len, texts))
    print(PINK + "╔" + "═" * (size + 2) + "╗")
    for t in texts:
        print("║ " + t.ljust(size) + " ║")
    print("╚" + "═" * (size + 2) + "╝" + OFF)


def play():
    w, h, d = (int(input(f"{CYAN}✦ {name} ➜ {OFF}")) for name in ("width", "height", "depth"))
    print("✦ paste your maze ✦")
    rows = []
    while len(rows) < h * d:
        rows += input().split()
    spots = [(i // h, i % h, x) for i in range(h * d) for x in range(w) if rows[i][x] != "X"]
    number = {p: i for i, p in enumerate(spots)}
    letters = [rows[z * h + y][x] for z, y, x in spots]
    # each row of the adjacency matrix is the bits of one big integer
    matrix = [0] * len(spots)
    for (z, y, x), i in number.items():
        for a, b, c in ARROW:
            if (z + a, y + b, x + c) in number:
                matrix[i] |= 1 << number[z + a, y + b, x + c]
    me, goal = letters.index("S"), letters.index("E")
    toward, order = {goal: goal}, [goal]
    for i in order:
        bits = matrix[i]
        while bits:
            j = bits.bit_length() - 1
            bits ^= 1 << j
            if j not in toward:
                toward[j] = i
                order.append(j)
    if me not in toward:
        box("✖ TRAPPED! No path to the exit ✖")
        return
    signs = []
    while me != goal:
        signs.append(ARROW[tuple(b - a for a, b in zip(spots[me], spots[toward[me]]))])
        me = toward[me]
    box(f"★ ESCAPED in {len(signs)} moves ★", " ".join(signs))
    print("key: ↑ north  ↓ south  ← west  → east  ▲ up a layer  ▼ down a layer")


box("N E O N   M A Z E", "    v2.0 ✧ 3D")
play()
while input("Another one? (y/n) ").strip().lower().startswith("y"):
    play()
print("✧ bye bye ✧")
