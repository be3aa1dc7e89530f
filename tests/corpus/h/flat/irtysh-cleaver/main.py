from queue import LifoQueue

file = open('maze.txt')
header = file.readline()
numRow = int(header[0])
numCol = int(header[2])
maze = []
for _ in range(numRow):
    maze.append([ch for ch in file.readline().rstrip('\n').ljust(numCol)][:numCol])


def print_maze():
    print('  ', *range(numCol), sep='')
    for i in range(numRow):
        print(i, ' ', *maze[i], sep='')


def f(moves):
    return '{ ' + ', '.join(f'({a},{b})' for a, b in moves) + ' }'


print_maze()
for i in range(numRow):
    for j in range(numCol):
        if maze[i][j] == 's':
            row, col = i, j
        elif maze[i][j] == 't':
            goal = (i, j)

stack = LifoQueue()
back = False
while True:
    if (row, col) == goal:
        print(f'Visit ({row},{col}) => Goal!')
        break
    if back:
        print(f'Re-visit ({row},{col}) => {f(moves)}')  # noqa: F821
    else:
        moves = []
        for a, b in [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]:
            if 0 <= a < numRow and 0 <= b < numCol and maze[a][b] in [' ', 't']:
                moves += [(a, b)]
        print(f'Visit ({row},{col}) => {f(moves)}')
    back = len(moves) == 0
    if maze[row][col] != 's':
        maze[row][col] = 'x' if back else '.'
    if not back:
        stack.put((row, col, moves[1:]))
        row, col = moves[0]
        print(f'Next move ({row},{col}), updated list: {f(moves[1:])}')
    elif stack.empty():
        print('No possible move, cannot backtrack anymore')
        print('No solution')
        break
    else:
        row, col, moves = stack.get()
        print(f'No possible move, backtrack to ({row},{col})')
print_maze()
