from collections import namedtuple

Cell = namedtuple("Cell", "row col")

LEVELS = [
    ("Easy", """\
#s##
# ##
# ##
#t##"""),
    ("Medium", """\
#s###
#   #
# ###
#  t#"""),
    ("Hard", """\
s   #t#
# # # #
# #   #
#   # #
#######"""),
]


class Trail:
    """Stack ADT."""

    def __init__(self):
        self._slots = []

    def push(self, cell, choices):
        self._slots.append((cell, choices))

    def pop(self):
        return self._slots.pop()

    def top(self):
        return self._slots[-1]

    def __len__(self):
        return len(self._slots)


class Game:
    def __init__(self, picture):
        self.board = [list(line) for line in picture.split("\n")]
        self.turn = 0
        for r, line in enumerate(self.board):
            if "s" in line:
                self.start = Cell(r, line.index("s"))
            if "t" in line:
                self.target = Cell(r, line.index("t"))

    def __str__(self):
        return "\n".join(f"[{r:02}] " + "".join(line) for r, line in enumerate(self.board))

    def choices(self, p):
        near = [Cell(p.row - 1, p.col), Cell(p.row, p.col + 1), Cell(p.row + 1, p.col), Cell(p.row, p.col - 1)]
        return [q for q in near if min(q) >= 0 and q.row < len(self.board)
                and q.col < len(self.board[0]) and self.board[q.row][q.col] in " t"]

    def say(self, verb, cell):
        self.turn += 1
        print(f"Turn {self.turn}: {verb} {cell}")

    def play(self):
        trail = Trail()
        trail.push(self.start, self.choices(self.start))
        self.say("spawn at", self.start)
        while len(trail) > 0:
            here, choices = trail.top()
            if here == self.target:
                return True
            if here != self.start:
                self.board[here.row][here.col] = "." if choices else "x"
            if choices:
                step = choices.pop(0)
                trail.push(step, self.choices(step))
                self.say("advance to", step)
            else:
                trail.pop()
                self.say("retreat to", trail.top()[0])
        return False


for title, picture in LEVELS:
    print(f"\n***** LEVEL: {title} *****")
    game = Game(picture)
    print(game)
    print("TARGET REACHED - LEVEL CLEAR" if game.play() else "GAME OVER - no path")
    print(game)
