# Maze homework, second try (first one was too messy)
# I did not really get the queue thing so I go over all the connections again
# and again until no number gets smaller. The tutor said this is Bellman-Ford.

print("Good evening! I am your maze helper :)")
print("I have 3 little questions and then we can begin.")
wide = int(input("Question 1 of 3, how wide is your maze? "))
tall = int(input("Thank you! Question 2 of 3, how tall is it? "))
floors = int(input("Nearly there! Question 3 of 3, how many floors? "))
print("Lovely. Now I need", tall * floors, "lines from you, the top floor first.")

lines = []
while len(lines) != tall * floors:
    typed = input().strip()
    if typed == "":
        print("(that one was empty, no problem)")
    else:
        lines.append(typed)


def label(f, r, c):
    return str(f) + "/" + str(r) + "/" + str(c)


neighbours = {}
for f in range(floors):
    for r in range(tall):
        for c in range(wide):
            letter = lines[f * tall + r][c]
            if letter == "X":
                continue
            me = label(f, r, c)
            neighbours[me] = []
            if letter == "S":
                beginning = me
            if letter == "E":
                ending = me
            # only look at squares I have already done, and join both ways
            if label(f, r, c - 1) in neighbours:
                neighbours[me].append([label(f, r, c - 1), "west"])
                neighbours[label(f, r, c - 1)].append([me, "east"])
            if label(f, r - 1, c) in neighbours:
                neighbours[me].append([label(f, r - 1, c), "north"])
                neighbours[label(f, r - 1, c)].append([me, "south"])
            if label(f - 1, r, c) in neighbours:
                neighbours[me].append([label(f - 1, r, c), "up"])
                neighbours[label(f - 1, r, c)].append([me, "down"])

print("Got it all. There are", len(neighbours), "squares to stand on. Let me think...")
how_far = {ending: 0}
something_changed = True
while something_changed == True:
    something_changed = False
    for square in list(how_far):
        for pair in neighbours[square]:
            if pair[0] not in how_far or how_far[pair[0]] > how_far[square] + 1:
                how_far[pair[0]] = how_far[square] + 1
                something_changed = True

if beginning not in how_far:
    print("Oh dear. I tried everything but you can't get to the exit from there, sorry!")
else:
    print("Good news!! The quickest I can get you out is", how_far[beginning], "steps.")
    here = beginning
    word = "First"
    while here != ending:
        for pair in neighbours[here]:
            if how_far[pair[0]] == how_far[here] - 1:
                print(word, "you go", pair[1] + ",")
                here = pair[0]
                break
        word = "then"
    print("and there you are!")
print("Thanks for trying my program, get home safe.")
