# summer school maze homework
# sorry if it is messy, this is my second python program
# the linked list is made of dictionaries, the TA said it is ok

maze_text = ["s#     ",
             " ## ## ",
             " ## ###",
             "       ",
             "### ###",
             "  #   #",
             "#   #  ",
             "t # ## "]

maze = []
for line in maze_text:
    temp = []
    for letter in line:
        temp.append(letter)
    maze.append(temp)

top = None   # this is the stack!!


def push(a, b, options):
    global top
    top = {"a": a, "b": b, "options": options, "under": top}


def pop():
    global top
    top = top["under"]


def where(a, b):
    return "row " + str(a) + " column " + str(b)


def find(m, start, end):
    for i in range(0, len(m)):
        for j in range(0, len(m[i])):
            if m[i][j] == "s":
                start.append(i)
                start.append(j)
            if m[i][j] == "t":
                end.append(i)
                end.append(j)


def draw():
    print("")
    for i in range(0, len(maze)):
        print("      ", end="")
        for j in range(0, len(maze[i])):
            print(maze[i][j], end=" ")
        print("")
    print("")


def look(a, b):
    # I add them backwards because adding at the front is easier, so up ends up first
    first = None
    if b != 0:
        if maze[a][b - 1] == " " or maze[a][b - 1] == "t":
            first = {"a": a, "b": b - 1, "word": "left", "next": first}
    if a != len(maze) - 1:
        if maze[a + 1][b] == " " or maze[a + 1][b] == "t":
            first = {"a": a + 1, "b": b, "word": "down", "next": first}
    if b != len(maze[0]) - 1:
        if maze[a][b + 1] == " " or maze[a][b + 1] == "t":
            first = {"a": a, "b": b + 1, "word": "right", "next": first}
    if a != 0:
        if maze[a - 1][b] == " " or maze[a - 1][b] == "t":
            first = {"a": a - 1, "b": b, "word": "up", "next": first}
    return first


print("Hello!! Welcome to my maze program :)")
name = input("What is your name? ")
print("Nice to meet you " + name + ", here is the maze for today")
draw()
S = []
E = []
find(maze, S, E)
print("I found the s at", where(S[0], S[1]), "and the t at", where(E[0], E[1]), "(I count from 0)")
input("Press enter when you are ready...")
push(S[0], S[1], look(S[0], S[1]))
won = False
while top != None and won == False:
    words = ""
    p = top["options"]
    while p != None:
        words = words + " " + p["word"]
        p = p["next"]
    if words == "":
        print("I am at", where(top["a"], top["b"]), "and I am stuck :( going back")
        if maze[top["a"]][top["b"]] != "s":
            maze[top["a"]][top["b"]] = "x"
        pop()
    else:
        go = top["options"]
        top["options"] = go["next"]
        print("I am at", where(top["a"], top["b"]), "and I could go" + words + ". Lets try", go["word"] + "!")
        if go["a"] == E[0] and go["b"] == E[1]:
            print("I am at", where(go["a"], go["b"]), "and YAY that is the t!!!")
            won = True
        else:
            maze[go["a"]][go["b"]] = "."
            push(go["a"], go["b"], look(go["a"], go["b"]))
if won == False:
    print("Oh no, I tried everything and there is no way to get there. Sorry " + name)
print("This is how it looks now")
draw()
print("Thank you for using my program, have a nice day")
