import sys
sys.setrecursionlimit(20000)   # big maze crashed without this

f = open("maze.txt", "r")
first = f.readline().split()
height = int(first[0])
width = int(first[1])
maze = []
for i in range(height):
	line = f.readline().replace("\n", "")
	maze.append(list(line + " " * (width - len(line))))
f.close()

def printMaze():
	top = "  "
	for i in range(width):
		top = top + str(i % 10)
	print(top)
	for i in range(height):
		print(str(i) + " " + "".join(maze[i]))
	print("")

def getPos(letter):
	for i in range(height):
		for j in range(width):
			if maze[i][j] == letter:
				return [i, j]

def toStr(p):
	return "(" + str(p[0]) + "," + str(p[1]) + ")"

def listStr(l):
	return "{ " + ", ".join([toStr(p) for p in l]) + " }"

def visit(p):
	if p == target:
		print("Visit " + toStr(p) + " => Goal!")
		return True
	y = p[0]
	x = p[1]
	l = []
	if y > 0 and maze[y-1][x] in " t":
		l.append([y-1, x])
	if x < width-1 and maze[y][x+1] in " t":
		l.append([y, x+1])
	if y < height-1 and maze[y+1][x] in " t":
		l.append([y+1, x])
	if x > 0 and maze[y][x-1] in " t":
		l.append([y, x-1])
	print("Visit " + toStr(p) + " => " + listStr(l))
	if p != start:
		maze[y][x] = "."
	while len(l) > 0:
		n = l.pop(0)
		print("Next move " + toStr(n) + ", updated list: " + listStr(l))
		if visit(n) == True:
			return True
		print("No possible move, backtrack to " + toStr(p))
		print("Re-visit " + toStr(p) + " => " + listStr(l))
	if p != start:
		maze[y][x] = "x"
	return False

start = getPos("s")
target = getPos("t")
#print(start, target)
printMaze()
if visit(start) == False:
	print("No possible move, cannot backtrack anymore")
	print("No solution")
print("")
printMaze()
