import sys
import time

sys.setrecursionlimit(50000)
INK = {"#": "90", "s": "1;36", "t": "1;35", ".": "32", "x": "31"}


def tint(text, code):
    return f"\033[{code}m{text}\033[0m"


def render(label):
    print(tint(f"~~ {label} ~~", "1;33"))
    print("╭" + "─" * W + "╮")
    for row in sea:
        print("│" + "".join(tint(ch, INK[ch]) if ch in INK else ch for ch in row) + "│")
    print("╰" + "─" * W + "╯")


def dive(y, x, depth):
    """The call stack is my stack; every frame keeps its own list of moves."""
    global deepest
    deepest = max(deepest, depth)
    pad = "┊" * min(depth, 20)
    if sea[y][x] == "t":
        print(pad, tint(f"★ y={y} x={x} target reached", "1;32"))
        return True
    home = sea[y][x] == "s"
    if not home:
        sea[y][x] = "."
    around = {"up": (y - 1, x), "right": (y, x + 1), "down": (y + 1, x), "left": (y, x - 1)}
    ways = [k for k, (j, i) in around.items() if 0 <= j < H and 0 <= i < W and sea[j][i] in " t"]
    print(pad, f"enter y={y} x={x}", tint("open: " + ("/".join(ways) or "-"), "2"))
    for way in ways:
        j, i = around[way]
        if sea[j][i] == "x":
            continue
        if dive(j, i, depth + 1):
            return True
        print(pad, tint(f"back at y={y} x={x}", "33"))
    if not home:
        sea[y][x] = "x"
    return False


print("paste the maze (size line first):")
H, W = map(int, sys.stdin.readline().split())
sea = [list(sys.stdin.readline().rstrip("\r\n").ljust(W)) for _ in range(H)]
flat = sum(sea, [])
start, target = divmod(flat.index("s"), W), divmod(flat.index("t"), W)
render("before")
print("s is at y=%d x=%d, t is at y=%d x=%d" % (start + target))
deepest = 0
began = time.perf_counter()
if not dive(*start, 0):
    print(tint("✗ target is unreachable", "1;31"))
render("after")
print(f"max depth {deepest} · {(time.perf_counter() - began) * 1000:.2f} ms")
