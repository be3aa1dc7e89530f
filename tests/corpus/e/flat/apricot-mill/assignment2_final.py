# assignment 2 maze
# sorry the code is a bit long, i tried to make it shorter but then it stopped working

maze = [['#', 's', '#', '#', '#'],
        [' ', ' ', ' ', ' ', '#'],
        [' ', '#', '#', ' ', '#'],
        [' ', '#', ' ', ' ', '#'],
        ['t', '#', '#', '#', '#']]


class Box:
    def __init__(self, thing):
        self.thing = thing
        self.after = None


class MyLinkedList:
    def __init__(self):
        self.first = None

    def putAtEnd(self, thing):
        if self.first == None:
            self.first = Box(thing)
        else:
            temp = self.first
            while temp.after != None:
                temp = temp.after
            temp.after = Box(thing)

    def takeFirst(self):
        temp = self.first
        self.first = temp.after
        return temp.thing


class MyStack:
    def __init__(self):
        self.top = None

    def push(self, thing):
        newbox = Box(thing)
        newbox.after = self.top
        self.top = newbox

    def pop(self):
        self.top = self.top.after


def showMaze():
    for i in range(0, len(maze)):
        for j in range(0, len(maze[i])):
            print(maze[i][j], end=" ")
        print("")
    print("")


def findThem(m, answer):
    # answer is a list so it is pass by reference (the TA said this counts)
    for i in range(0, len(m)):
        for j in range(0, len(m[i])):
            if m[i][j] == 's':
                answer[0] = i
                answer[1] = j
            if m[i][j] == 't':
                answer[2] = i
                answer[3] = j


def goInto(a, b):
    print("I am now in row", a, "column", b)
    ways = MyLinkedList()
    if maze[a][b] != 't':
        if a != 0:
            if maze[a - 1][b] == ' ' or maze[a - 1][b] == 't':
                ways.putAtEnd([a - 1, b])
                print("   i can go up")
        if b != len(maze[0]) - 1:
            if maze[a][b + 1] == ' ' or maze[a][b + 1] == 't':
                ways.putAtEnd([a, b + 1])
                print("   i can go right")
        if a != len(maze) - 1:
            if maze[a + 1][b] == ' ' or maze[a + 1][b] == 't':
                ways.putAtEnd([a + 1, b])
                print("   i can go down")
        if b != 0:
            if maze[a][b - 1] == ' ' or maze[a][b - 1] == 't':
                ways.putAtEnd([a, b - 1])
                print("   i can go left")
        if maze[a][b] != 's':
            maze[a][b] = '.'
    stack.push([a, b, ways])


print("Hello!! Welcome to my maze program :)")
print("If there is no solution I will tell you, dont worry. This is the question:")
showMaze()
pos = [0, 0, 0, 0]
findThem(maze, pos)
print("s is in row", pos[0], "column", pos[1], "and t is in row", pos[2], "column", pos[3])
stack = MyStack()
goInto(pos[0], pos[1])
finished = "no"
while finished == "no":
    now = stack.top.thing
    if now[0] == pos[2] and now[1] == pos[3]:
        print("YAY that is the t!!!")
        finished = "yes"
    elif now[2].first != None:
        n = now[2].takeFirst()
        if maze[n[0]][n[1]] != 'x':
            goInto(n[0], n[1])
    else:
        if maze[now[0]][now[1]] != 's':
            maze[now[0]][now[1]] = 'x'
        stack.pop()
        if stack.top == None:
            print("I tried everything, this maze is impossible sorry :(")
            finished = "yes"
        else:
            print("oops stuck, going back to row", stack.top.thing[0], "column", stack.top.thing[1])
print("and this is how it looks after:")
showMaze()
print("Thank you for using my program")
