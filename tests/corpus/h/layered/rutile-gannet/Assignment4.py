import queue

def getMaze():
    global graph, startNode, endNode
    width = int(input("Enter width: "))
    height = int(input("Enter height: "))
    depth = int(input("Enter depth: "))
    print("Enter maze below. Only rows of width " + str(width) + " will be accepted.")
    maze = []
    for i in range(depth):
        layer = []
        while len(layer) < height:
            r = input().strip()
            if len(r) == width:
                layer.append(r)
        maze.append(layer)
    graph = {}
    for l in range(depth):
        for r in range(height):
            for c in range(width):
                if maze[l][r][c] == "S": startNode = (l,r,c)
                if maze[l][r][c] == "E": endNode = (l,r,c)
                graph[(l,r,c)] = {}
                for name,a,b,k in [("N",l,r-1,c),("S",l,r+1,c),("E",l,r,c+1),("W",l,r,c-1),("U",l-1,r,c),("D",l+1,r,c)]:
                    if 0<=a<depth and 0<=b<height and 0<=k<width and maze[a][b][k] != "X":
                        graph[(l,r,c)][(a,b,k)] = name

def solve():
    print("Finding Solution...")
    q = queue.Queue()
    q.put(startNode)
    parent = {startNode: None}
    while not q.empty():
        n = q.get()
        for m in graph[n]:
            if m not in parent:
                parent[m] = n
                q.put(m)
    steps = []
    n = endNode
    while parent[n] != None:
        steps.insert(0, graph[parent[n]][n])
        n = parent[n]
    if len(steps) == 0:
        print("Exit not reachable.")
    else:
        print("Optimal Path Cost: " + str(len(steps)))
        print("Optimal Path:")
        print(" ".join(steps))

getMaze()
option = 0
while option != 5:
    print("1. Solve suboptimally")
    print("2. Estimate optimal solution cost")
    print("3. Solve optimally")
    print("4. Enter new puzzle")
    print("5. Quit")
    option = int(input(":> "))
    if option == 1 or option == 2:
        print("Not implemented. Use optimal instead.")
    if option == 3:
        solve()
    if option == 4:
        getMaze()
print("Goodbye!")
