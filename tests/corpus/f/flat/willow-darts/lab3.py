# Лабораторная 3. Лабиринт берётся из maze.txt
import time


class Spisok:
    # односвязный список с фиктивной головой
    def __init__(self, val=None):
        self.val = val
        self.sled = None

    def dobavit(self, val):
        u = self
        while u.sled:
            u = u.sled
        u.sled = Spisok(val)

    def vzyat(self):
        u = self.sled
        self.sled = u.sled
        return u.val

    def tekst(self):
        u, s = self.sled, ''
        while u:
            s += '%d;%d  ' % u.val
            u = u.sled
        return s or '—'


class Stek:
    def __init__(self, razmer):
        self.a = [None] * razmer
        self.n = 0

    def push(self, v):
        self.a[self.n] = v
        self.n += 1

    def pop(self):
        self.n -= 1
        return self.a[self.n]


f = open('maze.txt')
N, M = [int(q) for q in f.readline().split()]
A = [list((f.readline().rstrip('\n') + ' ' * M)[:M]) for _ in range(N)]
f.close()


def poisk(a):
    d = {a[i][j]: (i, j) for i in range(N) for j in range(M)}
    return d['s'], d['t']


def hody(i, j):
    sp = Spisok()
    for p, q in (i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1):
        if N > p >= 0 and M > q >= 0 and A[p][q] in ' t':
            sp.dobavit((p, q))
    return sp


print('Дано:', *map(''.join, A), sep='\n')
S, T = poisk(A)
t0 = time.time()
st = Stek(N * M + 1)
st.push((S, hody(*S)))
SHABLON = '│{:>4} │ {:<8}│ {:<7}│ {:<28}│'
print('\nРешение:')
print(SHABLON.format('№', 'действие', 'клетка', 'возможные ходы'))
k, chto, otvet = 0, 'старт', 'пути не существует'
while st.n:
    k += 1
    kl, sp = st.pop()
    if kl == T:
        print(SHABLON.format(k, 'финиш', '%d;%d' % kl, ''))
        otvet = 'путь найден, длина %d' % st.n
        break
    print(SHABLON.format(k, chto, '%d;%d' % kl, sp.tekst()))
    if kl != S:
        A[kl[0]][kl[1]] = '.' if sp.sled else 'x'
    chto = 'вперёд' if sp.sled else 'назад'
    if sp.sled:
        nov = sp.vzyat()
        st.push((kl, sp))
        st.push((nov, hody(*nov)))
print('\nОтвет: ' + otvet, *map(''.join, A), sep='\n')
print('Время: %.4f с' % (time.time() - t0))
