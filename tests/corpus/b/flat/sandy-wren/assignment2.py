# assignment 2 - maze (with bonus, reads maze.txt)

file = open("maze.txt")
first = file.readline().split()
rows = int(first[0])
cols = int(first[1])
maze = []
for i in range(rows):
    maze.append(list(file.readline().rstrip("\n").ljust(cols)))
file.close()


def printMaze():
    for row in maze:
        print("".join(row))


def findLetter(letter):
    for i in range(rows):
        for j in range(cols):
            if maze[i][j] == letter:
                return [i, j]


def canGo(r, c):
    try:
        return maze[r][c] == " " or maze[r][c] == "t"
    except IndexError:
        return False


def getMoves(r, c):
    moves = []
    for m in [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]:
        if canGo(m[0], m[1]):
            moves.append(m)
    print("I am at", [r, c], "and I can go to", moves)
    return moves


print("This is the maze:")
printMaze()
start = findLetter("s")
end = findLetter("t")
print("s is at", start, "and t is at", end)
stack = [[start, getMoves(start[0], start[1])]]
won = False
while len(stack) > 0 and not won:
    here = stack[-1][0]
    moves = stack[-1][1]
    if len(moves) == 0:
        stack.pop()
        if len(stack) > 0:
            maze[here[0]][here[1]] = "x"
            print("stuck! going back to", stack[-1][0])
    else:
        r, c = moves.pop(0)
        if maze[r][c] == "t":
            print("I am at", [r, c], "and that is the target :)")
            won = True
        elif maze[r][c] == " ":
            maze[r][c] = "."
            stack.append([[r, c], getMoves(r, c)])
if not won:
    print("There is no solution :(")
print("This is the answer:")
printMaze()
