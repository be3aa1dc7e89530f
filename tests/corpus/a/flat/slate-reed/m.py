GRID = [
    ['#', 's', '#', '#'],
    ['#', ' ', '#', ' '],
    ['t', ' ', ' ', ' '],
    ['#', ' ', '#', ' '],
]
ARROWS = {'↑': (-1, 0), '→': (0, 1), '↓': (1, 0), '←': (0, -1)}


class Cons:
    def __init__(self, car, cdr):
        self.car, self.cdr = car, cdr


class Visit:
    def __init__(self, g, r, c, below):
        self.r, self.c, self.below, self.moves = r, c, below, None
        for a in '←↓→↑':
            y, x = r + ARROWS[a][0], c + ARROWS[a][1]
            if 0 <= y < len(g) and 0 <= x < len(g[y]) and g[y][x] in ' t':
                self.moves = Cons(a, self.moves)

    def __str__(self):
        s, m = '', self.moves
        while m:
            s, m = s + m.car, m.cdr
        return f'⟨{self.r},{self.c}⟩ {s or "∅"}'


def show(g):
    print('┌' + '─' * len(g[0]) + '┐')
    for row in g:
        print('│' + ''.join(row) + '│')
    print('└' + '─' * len(g[0]) + '┘')


def ends(g):
    return [divmod(sum(g, []).index(k), len(g[0])) for k in 'st']


def run(g):
    s, t = ends(g)
    top = Visit(g, *s, None)
    print('●', top)
    while top.moves or top.below:
        if top.moves is None:
            g[top.r][top.c] = 'x'
            top = top.below
            print('↩', top)
            continue
        a, top.moves = top.moves.car, top.moves.cdr
        r, c = top.r + ARROWS[a][0], top.c + ARROWS[a][1]
        if (r, c) == t:
            print(f'{a} ⟨{r},{c}⟩ ⚑')
            return True
        if g[r][c] == ' ':
            g[r][c] = '.'
            top = Visit(g, r, c, top)
            print(a, top)
    return False


show(GRID)
print('s ⇝ t ✔' if run(GRID) else 's ⇝ t ✘')
show(GRID)
