# Assignment 4
# i used try/except like we learned in week 2, it saves SO many ifs

def getMaze():
    global width, height, depth, maze
    print("~~~ let's build a maze ~~~")
    width = int(input("width please: "))
    height = int(input("height please: "))
    depth = int(input("depth please: "))
    maze = []
    for i in range(depth):
        print("now the rows for layer number", i + 1)
        maze.append([])
        while len(maze[i]) < height:
            row = input().strip()
            if row != "":
                maze[i].append(list(row))


def makeGraph():
    global graph, start, end
    counter = 0
    numbers = []
    for layer in maze:
        numbers.append([])
        for row in layer:
            numbers[-1].append([])
            for letter in row:
                numbers[-1][-1].append(counter)
                if letter == "S":
                    start = counter
                if letter == "E":
                    end = counter
                counter = counter + 1
    graph = []
    for i in range(depth):
        for j in range(height):
            for k in range(width):
                myList = []
                for d, a, b, c in [["S", i, j + 1, k], ["E", i, j, k + 1], ["D", i + 1, j, k],
                                   ["N", i, j - 1, k], ["W", i, j, k - 1], ["U", i - 1, j, k]]:
                    try:
                        if maze[a][b][c] != "X":
                            myList.append((d, numbers[a][b][c]))
                    except IndexError:
                        pass
                graph.append(myList)


def solveIt():
    been = {start}
    waiting = [(start, [])]
    while len(waiting) > 0:
        spot, moves = waiting.pop(0)
        if spot == end:
            print("YAY found it! the moves are", moves)
            print("so the number of moves is", len(moves))
            return
        for d, other in graph[spot]:
            if other not in been:
                been.add(other)
                waiting.append((other, moves + [d]))
    print("aww, this maze is impossible")


again = "y"
while again == "y":
    getMaze()
    makeGraph()
    solveIt()
    again = input("wanna do another one? (y/n) ").strip().lower()
print("ok byeee")
