import sys

sys.setrecursionlimit(20000)

DUNGEON = """\
s#     
 ## ## 
 ## ###
       
### ###
  #   #
#   #  
t # ## """

COMPASS = [("north", -1, 0), ("east", 0, 1), ("south", 1, 0), ("west", 0, -1)]


class Knight:
    def __init__(self, drawing):
        rows = drawing.split("\n")
        self.width = max(len(r) for r in rows)
        self.map = [list(r.ljust(self.width)) for r in rows]

    def seek(self, rune):
        for y, row in enumerate(self.map):
            if rune in row:
                return y, row.index(rune)

    def unroll(self):
        print()
        for row in self.map:
            print("      " + "".join(row))
        print()

    def passable(self, y, x):
        return 0 <= y < len(self.map) and 0 <= x < self.width and self.map[y][x] in " t"

    def wander(self, y, x):
        if self.map[y][x] == "t":
            print(f"And there, in chamber {y},{x}, lay the treasure!")
            return True
        doors = [(n, y + a, x + b) for n, a, b in COMPASS if self.passable(y + a, x + b)]
        seen = " and ".join(d[0] for d in doors)
        print(f"In chamber {y},{x} she saw " + (f"a way {seen}." if doors else "only cold stone."))
        if self.map[y][x] == " ":
            self.map[y][x] = "."
        while doors:
            name, ny, nx = doors.pop(0)
            if not self.passable(ny, nx):
                continue
            print(f"She strode {name}.")
            if self.wander(ny, nx):
                return True
            print(f"With a sigh she retraced her steps to chamber {y},{x}.")
        if self.map[y][x] == ".":
            self.map[y][x] = "x"
        return False


knight = Knight(DUNGEON)
print("Once upon a time a knight was handed this map:")
knight.unroll()
gate, hoard = knight.seek("s"), knight.seek("t")
print("The gate stood at %d,%d and the hoard was rumoured at %d,%d." % (gate + hoard))
if not knight.wander(*gate):
    print("Alas, no road led to the treasure, and she went home with empty hands.")
print("That night she inked her journey on the map:")
knight.unroll()
print("THE END")
