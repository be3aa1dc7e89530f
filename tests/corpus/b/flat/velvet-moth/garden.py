# hedge garden maze  *  run me with:  python garden.py <maze file>
import sys

PAINT = {"#": "32", "s": "1;96", "t": "1;95", ".": "1;93", "x": "31", " ": "0"}


class Bead:
    """one link in a chain of moves"""

    def __init__(self, y, x, after):
        self.y, self.x, self.after = y, x, after


def necklace(bead):
    text = ""
    while bead:
        text += f"[{bead.y},{bead.x}]─"
        bead = bead.after
    return text + "∅"


def show(title, hedge):
    print(f"\n🌿 {title} 🌿")
    print("╭" + "─" * len(hedge[0]) + "╮")
    for row in hedge:
        print("│" + "".join(f"\033[{PAINT[ch]}m{ch}\033[0m" for ch in row) + "│")
    print("╰" + "─" * len(hedge[0]) + "╯")


def thread(hedge, y, x):
    chain = None
    # beads go on the front, so the last direction is threaded first
    for j, i in ((y, x - 1), (y + 1, x), (y, x + 1), (y - 1, x)):
        if 0 <= j < len(hedge) and 0 <= i < len(hedge[0]) and hedge[j][i] in " t":
            chain = Bead(j, i, chain)
    print(f"👣 [{y},{x}]  choices {necklace(chain)}")
    return [y, x, chain]


if len(sys.argv) < 2:
    sys.exit("🌸 please give me a maze file: python garden.py maze.txt")
with open(sys.argv[1]) as f:
    tall, wide = (int(n) for n in f.readline().split())
    garden = [list(f.readline().rstrip("\n").ljust(wide)) for _ in range(tall)]

show("The garden", garden)
places = {garden[y][x]: (y, x) for y in range(tall) for x in range(wide)}
print("🚪 gate [%d,%d]   ⛲ fountain [%d,%d]" % (places["s"] + places["t"]))
stack = [thread(garden, *places["s"])]
while stack:
    y, x, bead = stack[-1]
    if bead is None:
        stack.pop()
        if stack:
            garden[y][x] = "x"
            print(f"🥀 dead end, back to [{stack[-1][0]},{stack[-1][1]}]")
        continue
    stack[-1][2] = bead.after
    if (bead.y, bead.x) == places["t"]:
        print(f"🎉 [{bead.y},{bead.x}]  the fountain! A stroll of {len(stack)} steps.")
        break
    if garden[bead.y][bead.x] == " ":
        garden[bead.y][bead.x] = "."
        stack.append(thread(garden, bead.y, bead.x))
else:
    print("🌧 the fountain cannot be reached")
show("After the walk", garden)
