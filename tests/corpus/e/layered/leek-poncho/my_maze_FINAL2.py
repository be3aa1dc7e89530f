# maze assignment
# i tried to do it with classes first but it didnt work so this is the new one
print("Hello!! Welcome to my maze program :)")
print("I will try to find the exit for you. If there is no way I will tell you that too.")
again = "yes"
while again == "yes" or again == "y":
    print("")
    wide = int(input("First, how wide is your maze? "))
    tall = int(input("Ok and how tall is it? "))
    floors = int(input("Last question, how many floors does it have? "))
    print("Great so that is", wide * tall * floors, "squares. Please type", tall * floors, "lines now")
    names = []
    letters = {}
    f = 0
    while f < floors:
        r = 0
        while r < tall:
            typed = input()
            typed = typed.strip()
            if typed == "":
                pass
            else:
                for c in range(0, wide):
                    name = str(f) + "_" + str(r) + "_" + str(c)
                    if typed[c] != "X":
                        names.append(name)
                        letters[name] = typed[c]
                    if typed[c] == "S":
                        begin = name
                r = r + 1
        print("got floor number", f + 1, "thanks")
        f = f + 1

    # THIS IS THE GRAPH (adjacency list)
    friends = {}
    for name in names:
        friends[name] = []
        bits = name.split("_")
        n1 = bits[0] + "_" + str(int(bits[1]) - 1) + "_" + bits[2]
        n2 = bits[0] + "_" + str(int(bits[1]) + 1) + "_" + bits[2]
        n3 = bits[0] + "_" + bits[1] + "_" + str(int(bits[2]) + 1)
        n4 = bits[0] + "_" + bits[1] + "_" + str(int(bits[2]) - 1)
        n5 = str(int(bits[0]) - 1) + "_" + bits[1] + "_" + bits[2]
        n6 = str(int(bits[0]) + 1) + "_" + bits[1] + "_" + bits[2]
        if n1 in letters:
            friends[name].append([n1, "north"])
        if n2 in letters:
            friends[name].append([n2, "south"])
        if n3 in letters:
            friends[name].append([n3, "east"])
        if n4 in letters:
            friends[name].append([n4, "west"])
        if n5 in letters:
            friends[name].append([n5, "up"])
        if n6 in letters:
            friends[name].append([n6, "down"])

    print("Thinking.....")
    todo = [[begin, []]]
    been = {begin: True}
    didIt = False
    while len(todo) > 0 and didIt == False:
        thing = todo.pop(0)
        if letters[thing[0]] == "E":
            didIt = True
            answer = thing[1]
        for friend in friends[thing[0]]:
            if friend[0] not in been:
                been[friend[0]] = True
                todo.append([friend[0], thing[1] + [friend[1]]])
    if didIt == True:
        print("YAY I made it! You have to go", answer)
        print("and if you count those its", len(answer), "which is the least you can do it in")
    else:
        print("Oh no :( I looked at", len(been), "squares and I couldnt get to the exit, sorry")
    again = input("Do you want to do another one? (yes/no) ").lower()
print("ok bye have a nice day")
