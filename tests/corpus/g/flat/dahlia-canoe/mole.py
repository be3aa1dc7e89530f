"""The Mole and the Turnip: a depth first bedtime story."""
import cmd

GARDENS = {
    "allotment": "#s##/#   /# ##/#t##",
    "rockery": "#s##/# ##/# ##/###t",
    "orchard": "#s##/# # /t   /# # ",
    "estate": "s#     / ## ## / ## ###/       /### ###/  #   #/#   #  /t # ## ",
}
WINDS = [("north", -1, 0), ("east", 0, 1), ("south", 1, 0), ("west", 0, -1)]


class Smell:
    """One link in the list of tunnels still to try."""

    def __init__(self, wind, place, rest):
        self.wind, self.place, self.rest = wind, place, rest


class Memory:
    """One level of the stack."""

    def __init__(self, place, smells, earlier):
        self.place, self.smells, self.earlier = place, smells, earlier


def spot(soil, thing):
    return next((y, x) for y, row in enumerate(soil) for x, ch in enumerate(row) if ch == thing)


def soft(soil, y, x):
    return 0 <= y < len(soil) and 0 <= x < len(soil[y]) and soil[y][x] in " t"


def sniff(soil, y, x):
    smells = None
    for wind, dy, dx in reversed(WINDS):
        if soft(soil, y + dy, x + dx):
            smells = Smell(wind, (y + dy, x + dx), smells)
    return smells


def draw(soil):
    print("", *("      " + "".join(row) for row in soil), "", sep="\n")


def tell(soil):
    home, turnip = spot(soil, "s"), spot(soil, "t")
    print(f"The mole woke up at {home}, dreaming of the turnip at {turnip}.")
    mind = Memory(home, sniff(soil, *home), None)
    while True:
        smell = mind.smells
        if smell is None:
            if mind.earlier is None:
                return "Every tunnel had been tried. There was no way to the turnip, and she went to bed hungry."
            soil[mind.place[0]][mind.place[1]] = "x"
            mind = mind.earlier
            print(f"Nothing but stones. She shuffled back to {mind.place}.")
            continue
        mind.smells = smell.rest
        if soft(soil, *smell.place):
            print(f"She dug {smell.wind} and came to {smell.place}.")
            if smell.place == turnip:
                return "And there it was! She had found the turnip at last."
            soil[smell.place[0]][smell.place[1]] = "."
            mind = Memory(smell.place, sniff(soil, *smell.place), mind)


class Book(cmd.Cmd):
    intro = "Name a garden (" + ", ".join(GARDENS) + "), or say goodnight."
    prompt = "garden> "

    def emptyline(self):
        pass

    def default(self, line):
        word = line.strip().lower()
        if word in ("goodnight", "eof"):
            return True
        if word not in GARDENS:
            print("That garden is not in this book.")
            return False
        soil = [list(row) for row in GARDENS[word].split("/")]
        print("Once upon a time there was a garden like this:")
        draw(soil)
        print(tell(soil))
        print("In the morning the gardener saw this:")
        draw(soil)


Book().cmdloop()
