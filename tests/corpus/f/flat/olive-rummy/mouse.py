# our class speaks 14 languages so my program speaks none of them
# 🐭 here   👀 can go   🔙 back   🧀 found   🚫 impossible

field = [
    ['#', 's', '#', '#'],
    ['#', ' ', '#', '#'],
    ['#', ' ', ' ', 't'],
    ['#', '#', '#', '#'],
]
ARROWS = [('↑', -1, 0), ('→', 0, 1), ('↓', 1, 0), ('←', 0, -1)]


class Spot:
    def __init__(self, r, c):
        self.r = r
        self.c = c
        self.ways = []
        for arrow, dr, dc in ARROWS:
            if r + dr < 0 or c + dc < 0 or r + dr >= len(field) or c + dc >= len(field[0]):
                continue
            if field[r + dr][c + dc] in (' ', 't'):
                self.ways.append((arrow, r + dr, c + dc))

    def stamp(self, ch):
        if field[self.r][self.c] != 's':
            field[self.r][self.c] = ch

    def __repr__(self):
        return f"{self.r}:{self.c} 👀 " + ("".join(w[0] for w in self.ways) or "∅")


def picture(icon):
    print(icon * 3)
    for row in field:
        print("[" + "][".join(row) + "]")


def spot_of(grid, ch):
    n = sum(grid, []).index(ch)
    return divmod(n, len(grid[0]))


picture("❓")
cheese = spot_of(field, 't')
trail = [Spot(*spot_of(field, 's'))]
print("🐭", trail[-1])
while trail:
    me = trail[-1]
    if me.ways:
        me.stamp('.')
        arrow, r, c = me.ways[0]
        me.ways = me.ways[1:]
        if (r, c) == cheese:
            print(f"{arrow} 🐭 {r}:{c} 🧀🎉")
            break
        trail.append(Spot(r, c))
        print(arrow, "🐭", trail[-1])
    else:
        me.stamp('x')
        trail.pop()
        if trail:
            trail[-1].ways = trail[-1].ways[1:]
            print("🔙", trail[-1])
else:
    print("🚫🧀 😢")
picture("❗")
