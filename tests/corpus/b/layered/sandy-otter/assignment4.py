# my maze program
width = int(input("How wide is it? "))
height = int(input("How high is it? "))
depth = int(input("How many layers? "))
print("ok now type the maze")
maze = []
for z in range(depth):
    layer = []
    while len(layer) < height:
        line = input().strip()
        if line != "":
            layer.append(line)
    maze.append(layer)

queue = []
visited = set()
for z in range(depth):
    for y in range(height):
        for x in range(width):
            if maze[z][y][x] == "S":
                queue.append([z, y, x, ""])
                visited.add((z, y, x))


def check(z, y, x, path):
    if z < 0 or y < 0 or x < 0:
        return
    if z >= depth or y >= height or x >= width:
        return
    if maze[z][y][x] != "X" and (z, y, x) not in visited:
        visited.add((z, y, x))
        queue.append([z, y, x, path])


answer = ""
while len(queue) > 0:
    z, y, x, path = queue.pop(0)
    if maze[z][y][x] == "E":
        answer = path
        break
    check(z, y, x - 1, path + "W")
    check(z, y, x + 1, path + "E")
    check(z, y - 1, x, path + "N")
    check(z, y + 1, x, path + "S")
    check(z - 1, y, x, path + "U")
    check(z + 1, y, x, path + "D")

if answer == "":
    print("sorry, you cant get to the exit :(")
else:
    print("I found it!! go this way: " + answer)
    print("thats " + str(len(answer)) + " steps")
