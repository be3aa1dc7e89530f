import os


class Stack(object):
    class Frame(object):
        def __init__(self, r, c, moves, under):
            self.r, self.c, self.moves, self.under = r, c, moves, under

        def __str__(self):
            return '(%i,%i) => %s' % (self.r, self.c, self.left())

        def left(self):
            return '{ %s }' % ', '.join('(%i,%i)' % m for m in self.moves)

    top = None

    def push(self, r, c, moves):
        self.top = Stack.Frame(r, c, moves, self.top)

    def pop(self):
        self.top = self.top.under


class Game(object):
    def __init__(self, text):
        text = text.split('\n')
        self.h, self.w = [int(n) for n in text.pop(0).split()]
        self.m = [list('{:<{}}'.format(text[i], self.w)) for i in range(self.h)]
        for i in range(self.h):
            for j in range(self.w):
                if self.m[i][j] in 'st':
                    setattr(self, self.m[i][j], (i, j))

    def draw(self):
        print('\n   ' + ('0123456789' * 10)[:self.w])
        for i in range(self.h):
            print('%-3i%s' % (i, ''.join(self.m[i])))
        print('')

    def free(self, p):
        return 0 <= p[0] < self.h and 0 <= p[1] < self.w and self.m[p[0]][p[1]] in ' t'

    def start(self):
        st = Stack()
        r, c = self.s
        while (r, c) != self.t:
            st.push(r, c, list(filter(self.free, [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)])))
            print('Visit %s' % st.top)
            if (r, c) != self.s:
                self.m[r][c] = '.'
            while not st.top.moves:
                if st.top.under is None:
                    print('No possible move, can not backtrack any more')
                    return 'No solution'
                self.m[st.top.r][st.top.c] = 'x'
                st.pop()
                print('No possible move, back track to (%i,%i)' % (st.top.r, st.top.c))
                print('Revisit %s' % st.top)
            r, c = st.top.moves.pop(0)
            print('Next move (%i,%i), updated list %s' % (r, c, st.top.left()))
        return 'Visit (%i,%i) => Goal!' % self.t


print('*' * 32 + '\n   WELCOME TO THE MAZE SOLVER\n' + '*' * 32)
fn = input('Enter filename >> ')
while not os.path.isfile(fn):
    fn = input('Not found, try agian >> ')
g = Game(open(fn).read())
g.draw()
print(g.start())
g.draw()
print('Thank you for using!')
