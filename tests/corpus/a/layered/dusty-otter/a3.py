# assignment 3 maze
print("Welcome to my maze program!!")
width = int(input("how wide? "))
height = int(input("how tall? "))
depth = int(input("how many floors? "))
print("ok now type the maze")
maze = []
for f in range(depth):
    floor = []
    while len(floor) < height:
        s = input().strip()
        if s != "":
            floor.append(s)
    maze.append(floor)

graph = {}


def connect(a, f, r, c, word):
    try:
        if maze[f][r][c] != "X":
            graph[a].append([maze_ids[f][r][c], word])
    except IndexError:
        pass  # outside the maze


maze_ids = [[[(f * height + r) * width + c for c in range(width)]
             for r in range(height)] for f in range(depth)]
for f in range(depth):
    for r in range(height):
        for c in range(width):
            me = maze_ids[f][r][c]
            graph[me] = []
            if maze[f][r][c] == "S":
                start = me
            if maze[f][r][c] == "E":
                finish = me
            connect(me, f, r - 1, c, "North")
            connect(me, f, r + 1, c, "South")
            connect(me, f, r, c + 1, "East")
            connect(me, f, r, c - 1, "West")
            connect(me, f - 1, r, c, "Up")
            connect(me, f + 1, r, c, "Down")

todo = [start]
ways = {start: []}
while len(todo) > 0:
    now = todo.pop(0)
    for thing in graph[now]:
        if thing[0] not in ways:
            ways[thing[0]] = ways[now] + [thing[1]]
            todo.append(thing[0])

if finish in ways:
    print("Found it! you need", len(ways[finish]), "moves")
    print(ways[finish])
else:
    print("sorry, this maze cant be done :(")
