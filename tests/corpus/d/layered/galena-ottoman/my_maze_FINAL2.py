# maze assignment
# i give every room a name like "2-0-1" because the formula from the lab confused me

print("Hello!! Welcome to my maze program :)")
print("If there is no way out I will tell you, dont worry.")
again = "yes"
while again == "yes" or again == "y":
    wide = int(input("So first, how wide is it? "))
    print("ok", wide)
    tall = int(input("And how many rows? "))
    print("ok", tall)
    floors = int(input("Last question, how many floors? "))
    print("Thanks! That means I need", tall * floors, "lines from you. Go ahead")
    allLines = []
    while len(allLines) != tall * floors:
        typed = input().strip()
        if typed != "":
            allLines.append(typed)

    # this is the adjacency list
    doors = {}
    counter = 0
    for f in range(0, floors):
        for r in range(0, tall):
            for c in range(0, wide):
                name = str(f) + "-" + str(r) + "-" + str(c)
                if allLines[counter][c] != "X":
                    doors[name] = []
                if allLines[counter][c] == "S":
                    theStart = name
                if allLines[counter][c] == "E":
                    theEnd = name
            counter = counter + 1
    for name in doors:
        bits = name.split("-")
        other = bits[0] + "-" + bits[1] + "-" + str(int(bits[2]) + 1)
        if other in doors:
            doors[name].append([other, "east"])
            doors[other].append([name, "west"])
        other = bits[0] + "-" + str(int(bits[1]) + 1) + "-" + bits[2]
        if other in doors:
            doors[name].append([other, "south"])
            doors[other].append([name, "north"])
        other = str(int(bits[0]) + 1) + "-" + bits[1] + "-" + bits[2]
        if other in doors:
            doors[name].append([other, "down"])
            doors[other].append([name, "up"])
    print("Phew, I made the graph. It has", len(doors), "rooms in it. Now let me think...")

    howToGet = {theStart: []}
    todo = [theStart]
    while len(todo) > 0:
        here = todo[0]
        del todo[0]
        for door in doors[here]:
            if door[0] not in howToGet:
                howToGet[door[0]] = howToGet[here] + [door[1]]
                todo.append(door[0])

    if theEnd in howToGet:
        answer = howToGet[theEnd]
        print("Got it!!!")
        for i in range(0, len(answer)):
            if i == 0:
                print("First you go", answer[i])
            elif answer[i] == answer[i - 1]:
                print("then", answer[i], "again")
            else:
                print("then you turn and go", answer[i])
        print("and your out! That was only", len(answer), "steps and nobody can do it in less.")
    else:
        print("Oh no. I looked everywhere but you cant get to the exit, sorry :(")
    again = input("Do you have another one for me? (yes/no) ").strip().lower()
print("Ok bye, have a nice day")
