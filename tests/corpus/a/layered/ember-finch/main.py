from graph import Graph

SIGN = {(0, -1, 0): "↑", (0, 1, 0): "↓", (0, 0, 1): "→",
        (0, 0, -1): "←", (-1, 0, 0): "▲", (1, 0, 0): "▼"}


def ask(prompt=""):
    return input(prompt).strip() or ask()


def play():
    w, h, d = int(ask("W ▸ ")), int(ask("H ▸ ")), int(ask("D ▸ "))
    print("map ▸")
    cells = [((z, y, x), c) for z in range(d) for y in range(h)
             for x, c in enumerate(ask()[:w]) if c != "X"]
    index = {p: i for i, (p, _) in enumerate(cells)}
    marks = [c for _, c in cells]
    g = Graph(len(cells))
    for (z, y, x), i in index.items():
        for other in ((z + 1, y, x), (z, y + 1, x), (z, y, x + 1)):
            if other in index:
                g.link(i, index[other])
    route = [cells[i][0] for i in g.shortest(marks.index("S"), marks.index("E"))]
    if not route:
        print("\033[31m✗ no route\033[0m")
        return
    print("key: ↑ north  ↓ south  → east  ← west  ▲ up a layer  ▼ down a layer")
    signs = [SIGN[tuple(q - p for p, q in zip(a, b))] for a, b in zip(route, route[1:])]
    print(f"\033[32m✓ {len(signs)} steps\033[0m")
    print(" ".join(signs))


try:
    play()
    while ask("again? [y/n] ").lower().startswith("y"):
        play()
except EOFError:
    print()
