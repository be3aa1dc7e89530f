# -*- coding: utf-8 -*-
"""
Spyder Editor

Maze assignment. The maze is read from input.txt
"""
WALL, PATH, GOOD, BAD = '#', ' ', '.', 'x'


class DNode:
    def __init__(self, val):
        self.val = val
        self.prev = self.nxt = self


class DList:
    '''circular doubly linked list from lab 4'''
    def __init__(self):
        self.h = DNode(None)

    def empty(self):
        return self.h.nxt is self.h

    def add_last(self, val):
        n = DNode(val)
        n.prev, n.nxt = self.h.prev, self.h
        n.prev.nxt = n
        self.h.prev = n

    def unlink(self, n):
        n.prev.nxt = n.nxt
        n.nxt.prev = n.prev
        return n.val

    def text(self):
        s, n = '', self.h.nxt
        while n is not self.h:
            s += '({},{}) '.format(*n.val)
            n = n.nxt
        return '{ ' + s + '}'


class Stack(DList):
    push = DList.add_last

    def pop(self):
        return self.unlink(self.h.prev)

    def peek(self):
        return self.h.prev.val


def print_board(b):
    print('  ' + ''.join(str(k % 10) for k in range(cols)))
    for k in range(rows):
        print(k, ''.join(b[k]))


def find_start_target(b, out):
    for r in range(rows):
        for c in range(cols):
            if b[r][c] in ('s', 't'):
                out[b[r][c]] = (r, c)


def visit(r, c):
    if (r, c) == pts['t']:
        print('Visit ({},{}) => Goal!'.format(r, c))
        return True
    d = DList()
    for i, j in zip((r-1, r, r+1, r), (c, c+1, c, c-1)):
        if 0 <= i < rows and 0 <= j < cols and board[i][j] not in (WALL, GOOD, BAD, 's'):
            d.add_last((i, j))
    stack.push((r, c, d))
    print('Visit ({},{}) => {}'.format(r, c, d.text()))
    return False


with open('input.txt') as fp:
    rows, cols = map(int, fp.readline().split())
    board = [list(fp.readline().strip('\n').ljust(cols)) for k in range(rows)]
print('DEBUG size', rows, cols)
pts = {}
find_start_target(board, pts)
print('DEBUG', pts)
print_board(board)
stack = Stack()
done = visit(*pts['s'])
while not done:
    r, c, d = stack.peek()
    if board[r][c] != 's':
        board[r][c] = BAD if d.empty() else GOOD
    if not d.empty():
        r, c = d.unlink(d.h.nxt)
        print('Next move ({},{}), updated list: {}'.format(r, c, d.text()))
        done = visit(r, c)
        continue
    stack.pop()
    if stack.empty():
        print('No possible move, cannot backtrack anymore\nNo solution')
        break
    r, c, d = stack.peek()
    print('No possible move, backtrack to ({},{})'.format(r, c))
    print('Re-visit ({},{}) => {}'.format(r, c, d.text()))
print_board(board)
