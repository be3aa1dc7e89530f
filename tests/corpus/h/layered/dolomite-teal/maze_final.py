class Maze:
    def __init__(self):
        self.w = int(input('Enter width: '))
        self.h = int(input('Enter height: '))
        self.d = int(input('Enter depth: '))
        print('Enter maze below. Only rows of width %d will be accepted.' % self.w)
        t = []
        while len(t) < self.h * self.d:
            l = input().strip()
            if l: t.append(l)
        t = ''.join(t)
        n = len(t)
        self.s, self.e = t.index('S'), t.index('E')
        self.mat = [bytearray(n) for _ in range(n)]
        for i in range(n):
            for step, size, f, b in ((1, self.w, 'E', 'W'), (self.w, self.h, 'S', 'N'), (self.w*self.h, self.d, 'D', 'U')):
                if (i // step) % size < size - 1 and 'X' not in (t[i], t[i+step]):
                    self.mat[i][i+step] = ord(f)
                    self.mat[i+step][i] = ord(b)

    def solve(self):
        paths = {self.s: ''}
        todo = [self.s]
        while todo:
            u = todo.pop(0)
            for v, x in enumerate(self.mat[u]):
                if x and v not in paths:
                    paths[v] = paths[u] + chr(x)
                    todo.append(v)
        return paths.get(self.e)

m = Maze()
while 1:
    print('1. Solve optimally')
    print('2. Enter new puzzle')
    print('3. Quit')
    a = input(':> ').strip()
    if a == '1':
        print('Finding Solution...')
        p = m.solve()
        if p:
            print('Optimal Path Cost: %d' % len(p))
            print('Optimal Path:')
            print(' '.join(p))
        else:
            print('Exit not reachable.')
    elif a == '2':
        m = Maze()
    elif a == '3':
        print('Goodbye!')
        quit()
