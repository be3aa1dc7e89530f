import sys

lines = open(sys.argv[1]).read().split('\n')
R, C = [int(x) for x in lines[0].split()]
m = [list(l.ljust(C)) for l in lines[1:R+1]]

def p(x): return '(%s,%s)' % x
def pl(l): return '{ ' + ', '.join(map(p, l)) + (' }' if l else '}')

def draw():
    print(' ', ''.join(str(i)[-1] for i in range(C)))
    for i in range(R): print(i, ''.join(m[i]))

def options(r, c):
    l = []
    for q in [(r-1,c), (r,c+1), (r+1,c), (r,c-1)]:
        try:
            if m[q[0]][q[1]] in ' t': l.append(q)
        except IndexError:
            pass # off the edge
    return l

for i in range(R):
    for j in range(C):
        if m[i][j] == 's': s = (i, j)
        if m[i][j] == 't': t = (i, j)

draw()
stack = [(s, options(*s))]
print('Visit', p(s), '=>', pl(stack[0][1]))
while stack:
    (r, c), l = stack[-1]
    if m[r][c] != 's': m[r][c] = '.' if l else 'x'
    if l:
        n = l.pop(0)
        print('Next move', p(n) + ', updated list:', pl(l))
        if m[n[0]][n[1]] == 't':
            print('Visit', p(n), '=> Goal!')
            break
        stack.append((n, options(*n)))
        print('Visit', p(n), '=>', pl(stack[-1][1]))
    else:
        stack.pop()
        if stack:
            print('No possible move, backtrack to', p(stack[-1][0]))
            print('Re-visit', p(stack[-1][0]), '=>', pl(stack[-1][1]))
else:
    print('No possible move, cannot backtrack anymore\nNo solution')
draw()
