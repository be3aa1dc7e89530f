# maze assignment
# sorry it is a bit long, i could not get the queue from lecture to work so i did it with rounds

print("Hi!! Welcome to my maze program :)")
print("I will ask you 3 numbers and then the maze, please dont make typos")
playing = True
while playing == True:
    a = int(input("First, how WIDE is your maze? "))
    b = int(input("Cool. And how TALL is it? "))
    c = int(input("Last one, how many floors does it have? "))
    print("Ok so that means I need " + str(b * c) + " lines from you. Go ahead")
    lines = []
    while len(lines) != b * c:
        thing = input()
        thing = thing.strip()
        if thing == "":
            pass
        else:
            lines.append(thing)
    print("Thank you! Give me a second...")

    # this is the adjacency list. every place has a name like 0-3-1
    friends = {}
    for f in range(0, c):
        for r in range(0, b):
            for k in range(0, a):
                letter = lines[f * b + r][k]
                if letter != "X":
                    name = str(f) + "-" + str(r) + "-" + str(k)
                    friends[name] = []
                    if letter == "S":
                        begin = name
                    if letter == "E":
                        finish = name
    for name in friends:
        bits = name.split("-")
        other = bits[0] + "-" + str(int(bits[1]) + 1) + "-" + bits[2]
        if other in friends:
            friends[name].append([other, "south"])
            friends[other].append([name, "north"])
        other = bits[0] + "-" + bits[1] + "-" + str(int(bits[2]) + 1)
        if other in friends:
            friends[name].append([other, "east"])
            friends[other].append([name, "west"])
        other = str(int(bits[0]) + 1) + "-" + bits[1] + "-" + bits[2]
        if other in friends:
            friends[name].append([other, "down"])
            friends[other].append([name, "up"])

    howToGet = {}
    howToGet[begin] = []
    thisRound = [begin]
    while len(thisRound) > 0:
        nextRound = []
        for place in thisRound:
            for pair in friends[place]:
                if pair[0] not in howToGet:
                    howToGet[pair[0]] = howToGet[place] + [pair[1]]
                    nextRound.append(pair[0])
        thisRound = nextRound

    if finish in howToGet:
        answer = howToGet[finish]
        print("Good news, I found the way out!")
        for i in range(len(answer)):
            if i == 0:
                print("First you go " + answer[i] + ",")
            elif answer[i] == answer[i - 1]:
                print("then " + answer[i] + " again,")
            else:
                print("then you go " + answer[i] + ",")
        print("and you are free! That was only " + str(len(answer)) + " steps.")
    else:
        print("Oh no :( I looked everywhere but there is no way to get to the exit.")
    again = input("Do you want to do another one? (yes/no) ")
    if again.lower() != "yes" and again.lower() != "y":
        playing = False
print("Ok bye, have a nice day!")
