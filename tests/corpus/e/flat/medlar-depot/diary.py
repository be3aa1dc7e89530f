"""The night-shift vacuum robot keeps a diary while it looks for its charger (t)."""
import sys
import textwrap

sys.setrecursionlimit(20000)

FLOORS = {
    "kitchen": ["#s##",
                "#   ",
                "# ##",
                "#t##"],
    "attic": ["#s##",
              "# ##",
              "# ##",
              "###t"],
    "office": ["#s##",
               "# # ",
               "t   ",
               "# # "],
}
COMPASS = [("north", -1, 0), ("east", 0, 1), ("south", 1, 0), ("west", 0, -1)]
SIGHS = ["Only dust here.", "Nothing but table legs.", "A sock. No charger."]


class Robot:
    def __init__(self, plan):
        self.floor = [list(row) for row in plan]
        self.sighs = 0

    def where(self, letter):
        for r, row in enumerate(self.floor):
            if letter in row:
                return r, row.index(letter)

    def clear(self, r, c):
        return r in range(len(self.floor)) and c in range(len(self.floor[0])) and self.floor[r][c] in " t"

    def sketch(self):
        print(textwrap.indent("\n".join(map("".join, self.floor)), "    ", lambda _: True), end="\n\n")

    def roam(self, r, c):
        tile = self.floor[r][c]
        if tile == "t":
            print(f"Tile {r}-{c} hums under my wheels. The charger, at last.")
            return True
        if tile != "s":
            self.floor[r][c] = "."
        ways = [(n, r + a, c + b) for n, a, b in COMPASS if self.clear(r + a, c + b)]
        print(f"I am on tile {r}-{c}, with open floor to the {' and '.join(w[0] for w in ways)}."
              if ways else f"I am on tile {r}-{c}, boxed in.")
        while ways:
            name, nr, nc = ways.pop(0)
            if self.clear(nr, nc):
                print(f"I roll {name}.", end=" ")
                if self.roam(nr, nc):
                    return True
                self.sighs += 1
                print(SIGHS[self.sighs % 3], f"I reverse to tile {r}-{c}.")
        if tile != "s":
            self.floor[r][c] = "x"
        return False


while True:
    try:
        word = input(f"Where do I clean tonight? ({', '.join(FLOORS)}, or sleep) ").strip().lower()
    except EOFError:
        break
    if word == "sleep":
        break
    if word not in FLOORS:
        print("This house has no such room.")
        continue
    bot = Robot(FLOORS[word])
    print(f"\nDear diary, they left me in the {word}. It looks like this:\n")
    bot.sketch()
    print("I wake on tile %d-%d and the charger is on tile %d-%d." % (bot.where("s") + bot.where("t")))
    if not bot.roam(*bot.where("s")):
        print("There is no way to the charger. My battery fades.")
    print("\nThe tracks I left behind:\n")
    bot.sketch()
