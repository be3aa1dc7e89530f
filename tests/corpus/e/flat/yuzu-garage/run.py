# my english is not good so output is symbols. maze is in maze.txt
from pathlib import Path

ARROW = {"↑": (-1, 0), "→": (0, 1), "↓": (1, 0), "←": (0, -1)}
PAINT = {"s": 36, "t": 35, ".": 32, "x": 31}


class Stack:
    def __init__(self):
        self.cells = None  # (item, rest)
        self.size = 0

    def push(self, item):
        self.cells = (item, self.cells)
        self.size += 1

    def pop(self):
        item, self.cells = self.cells
        self.size -= 1
        return item

    def top(self):
        return self.cells[0]


def draw(g, sign):
    print(sign)
    print("╭" + "─" * W + "╮")
    for row in g:
        print("│" + "".join(f"\033[{PAINT[k]}m{k}\033[0m" if k in PAINT else k for k in row) + "│")
    print("╰" + "─" * W + "╯")


def spot(g, k):
    return [(y, x) for y in range(H) for x in range(W) if g[y][x] == k][0]


def ok(y, x):
    return 0 <= y < H and 0 <= x < W and G[y][x] in " t"


def enter(y, x, sign):
    ways = [a for a, (dy, dx) in ARROW.items() if ok(y + dy, x + dx)]
    S.push((y, x, ways))
    print(f"{sign} ⟨{y} {x}⟩ ", "🏁" if (y, x) == T else "".join(ways) or "∅")


text = Path("maze.txt").read_text().split("\n")
H, W = (int(v) for v in text[0].split())
G = [list(line.ljust(W)) for line in (text[1:] + [""] * H)[:H]]
draw(G, "❓")
S, T = Stack(), spot(G, "t")
enter(*spot(G, "s"), "●")
while S.size and S.top()[:2] != T:
    y, x, ways = S.top()
    if ways:
        a = ways.pop(0)
        y, x = y + ARROW[a][0], x + ARROW[a][1]
        if ok(y, x):
            if (y, x) != T:
                G[y][x] = "."
            enter(y, x, a)
    else:
        S.pop()
        if S.size:
            G[y][x] = "x"
            print("↩ ⟨%d %d⟩" % S.top()[:2])
draw(G, "✅ s ⇒ t" if S.size else "❌ s ⇏ t")
