# maze homework!! this is my first big program sorry if its long
print("Hi there! I am MazeBuddy and I love mazes :)")
print("First I have 3 little questions for you.")
a = int(input("How wide is your maze? "))
b = int(input("Cool! And how long is it? "))
c = int(input("Last one, how many floors does it have? "))
print("Okay so that makes", b * c, "lines. Type them now please, I will wait")
lines = []
while len(lines) != b * c:
    x = input()
    x = x.strip()
    if x == "":
        pass
    else:
        lines = lines + [x]
print("Thank you!!")


def name(f, r, k):
    return str(f) + "/" + str(r) + "/" + str(k)


# friends is the adjacency list (every square has a list of its friends)
friends = {}
for f in range(0, c):
    for r in range(0, b):
        for k in range(0, a):
            letter = lines[f * b + r][k]
            if letter != "X":
                friends[name(f, r, k)] = []
            if letter == "S":
                begin = name(f, r, k)
            if letter == "E":
                finish = name(f, r, k)
for thing in friends:
    f = int(thing.split("/")[0])
    r = int(thing.split("/")[1])
    k = int(thing.split("/")[2])
    if name(f, r, k - 1) in friends:
        friends[thing].append([name(f, r, k - 1), "west"])
    if name(f, r, k + 1) in friends:
        friends[thing].append([name(f, r, k + 1), "east"])
    if name(f, r - 1, k) in friends:
        friends[thing].append([name(f, r - 1, k), "north"])
    if name(f, r + 1, k) in friends:
        friends[thing].append([name(f, r + 1, k), "south"])
    if name(f - 1, r, k) in friends:
        friends[thing].append([name(f - 1, r, k), "up"])
    if name(f + 1, r, k) in friends:
        friends[thing].append([name(f + 1, r, k), "down"])
print("I made a graph out of it and it has", len(friends), "dots.")
print("Hmm let me think...")

howto = {begin: []}
todo = [begin]
while todo != []:
    now = todo[0]
    del todo[0]
    for pair in friends[now]:
        if (pair[0] in howto) == False:
            howto[pair[0]] = howto[now] + [pair[1]]
            todo.append(pair[0])

if finish in howto:
    answer = howto[finish]
    print("Got it!!! Here is what you do:")
    for i in range(len(answer)):
        if i == 0:
            print("First you go " + answer[i] + ",")
        elif i == len(answer) - 1:
            print("and finally you go " + answer[i] + ",")
        else:
            print("then you go " + answer[i] + ",")
    print("and you are out! That was only", len(answer), "steps, nobody can do it faster.")
else:
    print("Oh no :( I looked everywhere and you just can't get to the exit. Sorry!")
print("Have a nice day")
