from graph import Graph

BANNER = """
=============================
   MAZE SOLVER 3000
=============================
"""

def get_graph():
    width = int(input("Enter width: "))
    height = int(input("Enter height: "))
    depth = int(input("Enter depth: "))
    print("Enter the maze, top layer first")
    g = Graph()
    for z in range(depth):
        for y in range(height):
            line = ""
            while line == "":
                line = input().strip()
            for x in range(width):
                g.add_square(x, y, z, line[x])
    return g

print(BANNER)
g = get_graph()
while True:
    choice = input("Type solve, new or quit: ").strip().lower()
    if choice == "solve":
        cost, path = g.dijkstra()
        if path is None:
            print("No route from S to E.")
        else:
            print("Shortest route:", path)
            print("Route cost:", cost)
    elif choice == "new":
        g = get_graph()
    elif choice == "quit":
        break
    else:
        print("I dont understand", repr(choice))
