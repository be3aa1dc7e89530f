# Maze homework. This is my first course with classes so sorry if it is long!!
the_maze = [
    ['#', 's', '#', '#', '#', '#'],
    [' ', ' ', ' ', ' ', '#', ' '],
    [' ', '#', '#', ' ', ' ', ' '],
    [' ', ' ', '#', '#', '#', '#'],
    ['#', ' ', ' ', ' ', 't', '#'],
]


class Wagon:  # the tutor said to think of a linked list like a train
    def __init__(self, cargo):
        self.cargo = cargo
        self.behind = None


class Train:
    def __init__(self):
        self.front = None

    def hook_on(self, cargo):
        if self.front is None:
            self.front = Wagon(cargo)
        else:
            w = self.front
            while w.behind is not None:
                w = w.behind
            w.behind = Wagon(cargo)

    def unhook(self):
        answer = self.front.cargo
        self.front = self.front.behind
        return answer


class Pile:  # stack
    def __init__(self):
        self.top = None

    def push(self, cargo):
        w = Wagon(cargo)
        w.behind = self.top
        self.top = w

    def pop(self):
        self.top = self.top.behind


def draw():
    numbers = "   "
    for i in range(0, len(the_maze[0])):
        numbers = numbers + str(i % 10)
    print(numbers)
    for i in range(0, len(the_maze)):
        print(str(i).rjust(2) + " " + "".join(the_maze[i]))


def where_is(maze, letter):
    for a in range(0, len(maze)):
        for b in range(0, len(maze[a])):
            if maze[a][b] == letter:
                return a, b


def is_it_ok(a, b):
    if a < 0 or b < 0:
        return "no"
    if a >= len(the_maze) or b >= len(the_maze[0]):
        return "no"
    if the_maze[a][b] == " " or the_maze[a][b] == "t":
        return "yes"
    return "no"


def arrive(a, b):
    print("I am now standing at row", a, "and column", b)
    train = Train()
    for a2, b2 in [[a - 1, b], [a, b + 1], [a + 1, b], [a, b - 1]]:
        if the_maze[a][b] != "t" and is_it_ok(a2, b2) == "yes":
            print("    (I could go to row", a2, "and column", b2, ")")
            train.hook_on([a2, b2])
    if the_maze[a][b] == " ":
        the_maze[a][b] = "."
    pile.push([a, b, train])


print("Hello and welcome to my maze program :)")
print("s is the start, t is the target, # is a wall. Here is the maze:")
draw()
sa, sb = where_is(the_maze, "s")
ta, tb = where_is(the_maze, "t")
print("The s is in row", sa, "column", sb, "and the t is in row", ta, "column", tb)
input("Please press the Enter key when you are ready...")
pile = Pile()
arrive(sa, sb)
finished = 0
while finished == 0:
    a, b, train = pile.top.cargo
    if a == ta and b == tb:
        print("YAY that is the target!!!")
        finished = 1
    elif train.front is not None:
        go = train.unhook()
        if is_it_ok(go[0], go[1]) == "yes":
            arrive(go[0], go[1])
    else:
        if the_maze[a][b] != "s":
            the_maze[a][b] = "x"
        pile.pop()
        if pile.top is None:
            print("I tried everything, sorry, this maze can not be done :(")
            finished = 1
        else:
            print("Oh no, stuck. Going back to row", pile.top.cargo[0], "and column", pile.top.cargo[1])
print("This is how it looks afterwards:")
draw()
print("Thank you for using my program, have a nice evening")
