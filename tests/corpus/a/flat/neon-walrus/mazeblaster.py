from collections import deque

LEVELS = {
    "a": ("Corridor", "#s##|# ##|# ##|#t##"),
    "b": ("Side street", "#s##|#   |# ##|#t##"),
    "c": ("Crossroads", "#s##|# # |t   |# # "),
}
PAINT = {"#": "90", ".": "92", "x": "91", "s": "96", "t": "93", " ": "0"}


def draw(g):
    for row in g:
        print("  " + "".join(f"\033[{PAINT[ch]}m{ch}\033[0m" for ch in row))


def spot(g, ch):
    return [(r, c) for r in range(len(g)) for c in range(len(g[r])) if g[r][c] == ch][0]


def around(g, p):
    r, c = p
    near = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
    return deque((a, b) for a, b in near if 0 <= a < len(g) and 0 <= b < len(g[0]) and g[a][b] in " t")


def play(name, text):
    g = [list(row) for row in text.split("|")]
    print(f"\n*** {name} ***")
    draw(g)
    s, t = spot(g, "s"), spot(g, "t")
    stack = [(s, around(g, s))]
    print(f">> spawn at {s}, choices {list(stack[0][1])}")
    won = False
    while stack and not won:
        p, choices = stack[-1]
        if p != s:
            g[p[0]][p[1]] = "." if choices else "x"
        if choices:
            q = choices.popleft()
            won = q == t
            stack.append((q, around(g, q)))
            print(f">> hop to {q}, " + ("that's the target" if won else f"choices {list(stack[-1][1])}"))
        else:
            stack.pop()
            print(f"<< oops! rewind to {stack[-1][0]}")
    print("YOU WIN \\o/" if won else "GAME OVER - no way through")
    draw(g)


print("~~~~~ MAZE BLASTER 3000 ~~~~~")
while True:
    for key, level in LEVELS.items():
        print(f" [{key.upper()}] {level[0]}")
    print(" [Q] Quit")
    try:
        pick = input("pick > ").strip().lower()
    except EOFError:
        break
    if pick == "q":
        break
    if pick in LEVELS:
        play(*LEVELS[pick])
    else:
        print("huh?")
