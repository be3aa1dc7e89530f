# my english not so good, so program speak with picture. every country can read :)
PLAN = ("  #  t",
        " ## ##",
        "  s   ",
        "# ### ",
        "#   # ")
H, W = len(PLAN), len(PLAN[0])
g = [[ch for ch in line] for line in PLAN]
ARROW = {(-1, 0): "↑", (0, 1): "→", (1, 0): "↓", (0, -1): "←"}


# linked list is pair (first, rest). empty list is None
def arrows(lst):
    text = ""
    while lst:
        text, lst = text + ARROW[lst[0]], lst[1]
    return text or "∅"


def ways(y, x):
    lst = None
    for dy, dx in list(ARROW)[::-1]:
        if 0 <= y + dy < H and 0 <= x + dx < W and g[y + dy][x + dx] in " t":
            lst = ((dy, dx), lst)
    return lst


def photo(icon):
    print(icon)
    print("╭" + "─" * W + "╮")
    for line in g:
        print("│" + "".join(line) + "│")
    print("╰" + "─" * W + "╯")


def look(grid, ch):
    return [(y, x) for y in range(H) for x in range(W) if grid[y][x] == ch][0]


photo("❓")
home, flag = look(g, "s"), look(g, "t")
print("🏠 %d:%d" % home, " 🚩 %d:%d" % flag)
# stack also is pair (top, under)
stack = ([home, ways(*home)], None)
while stack and stack[0][0] != flag:
    (y, x), lst = stack[0]
    if lst:
        (dy, dx), stack[0][1] = lst
        print(f"👣 {y}:{x} 👀 {arrows(lst)} 👉 {ARROW[dy, dx]} {y + dy}:{x + dx}")
        y, x = y + dy, x + dx
        if (y, x) != flag:
            g[y][x] = "."
        stack = ([(y, x), ways(y, x)], stack)
    else:
        print(f"🧱 {y}:{x} 👀 ∅ 🔙")
        if (y, x) != home:
            g[y][x] = "x"
        stack = stack[1]
print("🚩 %d:%d ✅🎉" % flag if stack else "🚩 ❌😢")
photo("❗")
