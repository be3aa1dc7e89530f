# assignment 2 (final version!!)
# I did the bonus, please keep maze.txt in the same folder thank you professor
import time

f = open("maze.txt")
everything = f.readlines()
f.close()
howManyRows = int(everything[0].split()[0])
howManyCols = int(everything[0].split()[1])
theMaze = []
for n in range(howManyRows):
    oneLine = everything[n + 1].strip()
    while len(oneLine) < howManyCols:
        oneLine = oneLine + " "
    theMaze.append(list(oneLine))


def printIt():
    print("~" * (howManyCols + 8))
    for n in range(howManyRows):
        print("row " + str(n) + ":\t" + "".join(theMaze[n]))
    print("~" * (howManyCols + 8))


def whereIs(m, letter):
    for a in range(howManyRows):
        for b in range(howManyCols):
            if m[a][b] == letter:
                return [a, b]


def lookAround(a, b):
    answer = []
    if a != 0 and theMaze[a - 1][b] in " t":
        answer.append([a - 1, b])
    if b != howManyCols - 1 and theMaze[a][b + 1] in " t":
        answer.append([a, b + 1])
    if a != howManyRows - 1 and theMaze[a + 1][b] in " t":
        answer.append([a + 1, b])
    if b != 0 and theMaze[a][b - 1] in " t":
        answer.append([a, b - 1])
    return answer


print("Dear user, this is the maze we must solve today")
printIt()
t0 = time.time()
begin = whereIs(theMaze, "s")
finish = whereIs(theMaze, "t")
myStack = [[begin, lookAround(begin[0], begin[1])]]
print("I am standing on", begin, "and I could go", myStack[0][1])
done = "no"
while done == "no":
    me = myStack[-1][0]
    if len(myStack[-1][1]) > 0:
        go = myStack[-1][1].pop(0)
        if go == finish:
            print("I am standing on", go, "and it is the target, we did it!")
            done = "yes"
        elif theMaze[go[0]][go[1]] == " ":
            theMaze[go[0]][go[1]] = "."
            myStack.append([go, lookAround(go[0], go[1])])
            print("I am standing on", go, "and I could go", myStack[-1][1])
    elif me == begin:
        print("I tried everything, sorry, this maze is impossible")
        done = "yes"
    else:
        theMaze[me[0]][me[1]] = "x"
        myStack.pop()
        print("oops stuck, so I walk back to", myStack[-1][0])
print("And this is how it looks after")
printIt()
print("it needed only", round(time.time() - t0, 4), "seconds")
