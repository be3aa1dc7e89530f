# my first ever program longer than one screen!!
print("~*~*~ HELP THE HAMSTER ~*~*~")
print("Width of the cage please")
a = int(input())
print("Height of the cage please")
b = int(input())
print("And how many shelves (depth)")
c = int(input())
print("Now draw it for me, S is the hamster and E is the sunflower seed")
allrows = []
while len(allrows) < b * c:
    x = input()
    x = x.strip()
    if len(x) > 0:
        allrows = allrows + [x]

letters = []
for x in allrows:
    for y in x:
        letters.append(y)

# the graph (adjacency list)
thegraph = []
for i in range(len(letters)):
    little = []
    col = i % a
    row = (i // a) % b
    shelf = i // (a * b)
    if letters[i] != "X":
        if row > 0 and letters[i - a] != "X":
            little.append((i - a, "North"))
        if row < b - 1 and letters[i + a] != "X":
            little.append((i + a, "South"))
        if col < a - 1 and letters[i + 1] != "X":
            little.append((i + 1, "East"))
        if col > 0 and letters[i - 1] != "X":
            little.append((i - 1, "West"))
        if shelf > 0 and letters[i - a * b] != "X":
            little.append((i - a * b, "Up"))
        if shelf < c - 1 and letters[i + a * b] != "X":
            little.append((i + a * b, "Down"))
    thegraph.append(little)

hamster = letters.index("S")
seed = letters.index("E")
camefrom = [None] * len(letters)
whichway = [""] * len(letters)
waiting = [hamster]
while waiting != []:
    now = waiting.pop(0)
    for nxt, way in thegraph[now]:
        if whichway[nxt] == "" and nxt != hamster:
            camefrom[nxt] = now
            whichway[nxt] = way
            waiting.append(nxt)

print("sniff sniff sniff....")
if whichway[seed] == "":
    print("There is no way to the seed :( poor hamster")
else:
    answer = []
    now = seed
    while camefrom[now]:
        answer.insert(0, whichway[now])
        now = camefrom[now]
    print("He found it!!! He ran " + " and ".join(answer))
    print("That makes " + str(len(answer)) + " tiny steps and it can't be done in less")
