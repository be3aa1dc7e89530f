print("Maze solver")
print("-----------")
w = int(input("What is the width? "))
h = int(input("What is the height? "))
d = int(input("What is the depth? "))
print("Type the maze one row at a time")
maze = []
for z in range(d):
    maze.append([])
    while len(maze[z]) < h:
        line = input().strip()
        if len(line) > 0:
            maze[z].append(list(line))
            if "S" in line:
                start = [z, len(maze[z])-1, line.index("S")]
print("start is", start)

def free(z, y, x):
    if z < 0 or y < 0 or x < 0 or z >= d or y >= h or x >= w:
        return False
    return maze[z][y][x] in "OE"

answer = None
tocheck = [start + [[]]]
while len(tocheck) > 0 and answer == None:
    z, y, x, sofar = tocheck.pop(0)
    for a, b, c, word in [[z,y-1,x,"north"],[z,y+1,x,"south"],[z,y,x+1,"east"],[z,y,x-1,"west"],[z-1,y,x,"up"],[z+1,y,x,"down"]]:
        if free(a, b, c):
            if maze[a][b][c] == "E":
                answer = sofar + [word]
            maze[a][b][c] = "v"
            tocheck.append([a, b, c, sofar + [word]])

if answer == None:
    print("The maze can not be solved")
else:
    print("The quickest way is", len(answer), "steps long")
    print("Go " + ", then ".join(answer))
input("Press enter to close")
