maze = [list("#s##"),
        list("#   "),
        list("# ##"),
        list("#t##")]

# change these if you change the maze
start = (0, 1)
target = (3, 1)

def printmaze():
    print("  0123")
    for i in range(4):
        print(i, maze[i][0] + maze[i][1] + maze[i][2] + maze[i][3])

def text(x):
    return str(x).replace(", ", ",").replace("[", "{ ").replace("]", " }").replace("),", "), ")

def getmoves(p):
    up = (p[0] - 1, p[1])
    right = (p[0], p[1] + 1)
    down = (p[0] + 1, p[1])
    left = (p[0], p[1] - 1)
    ans = []
    for m in [up, right, down, left]:
        if min(m) >= 0 and max(m) <= 3 and maze[m[0]][m[1]] not in "#.xs":
            ans.append(m)
    return ans

printmaze()
places = [start]
lists = [getmoves(start)]
print("Visit", text(start), "=>", text(lists[-1]))
while True:
    p = places[-1]
    if lists[-1] == []:
        if p == start:
            print("No solution")
            break
        maze[p[0]][p[1]] = "x"
        del places[-1]
        del lists[-1]
        print("No possible move, backtrack to", text(places[-1]))
        print("Re-visit", text(places[-1]), "=>", text(lists[-1]))
    else:
        if p != start:
            maze[p[0]][p[1]] = "."
        p = lists[-1].pop(0)
        print("Next move", text(p) + ", updated list:", text(lists[-1]))
        if p == target:
            print("Visit", text(p), "=> Goal!")
            break
        places.append(p)
        lists.append(getmoves(p))
        print("Visit", text(p), "=>", text(lists[-1]))
printmaze()
