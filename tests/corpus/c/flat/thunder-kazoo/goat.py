# I made it into a bedtime story so that I could test it on my children.
FARM = """\
#######
#s  # #
# #   #
# ### #
#   #t#
##### #"""

field = [list(line) for line in FARM.split("\n")]
WINDS = [("north", -1, 0), ("east", 0, 1), ("south", 1, 0), ("west", 0, -1)]


def picture(caption):
    print()
    for line in field:
        print("        " + "".join(line))
    print("    ~ " + caption + " ~\n")


def spot(land, sign):
    for y, line in enumerate(land):
        if sign in line:
            return y, line.index(sign)


def gates(y, x):
    found = []
    for wind, dy, dx in WINDS:
        try:
            if field[y + dy][x + dx] in (" ", "t"):
                found.append((wind, y + dy, x + dx))
        except IndexError:
            pass  # the end of the world
    return found


def tell():
    y, x = spot(field, "s")
    cabbage = spot(field, "t")
    print(f"Once upon a time a goat woke up at {y},{x}. A cabbage grew at {cabbage[0]},{cabbage[1]}.")
    memory = [(y, x, gates(y, x))]
    while memory:
        y, x, untried = memory[-1]
        if not untried:
            memory.pop()
            if memory:
                field[y][x] = "x"
                print(f'"Meh!" Nothing more here. She trotted back to {memory[-1][0]},{memory[-1][1]}.')
            continue
        choice = " or ".join(g[0] for g in untried)
        wind, y, x = untried.pop(0)
        print(f"She could go {choice}, so she skipped {wind} to {y},{x}.")
        if field[y][x] == "t":
            return "And there was the cabbage! She ate it all."
        field[y][x] = "."
        memory.append((y, x, gates(y, x)))
    return "There was no way to the cabbage, and she went to bed hungry."


print("THE GOAT AND THE CABBAGE")
picture("the farm in the morning")
print(tell())
picture("the farm in the evening")
print("The End.")
