# I study literature, so my solver keeps a diary. The stack is a ball of thread.
import cmd
import textwrap

DUNGEONS = {
    "cellar": ("#s##", "#   ", "# ##", "#t##"),
    "tomb": ("#s##", "# ##", "# ##", "###t"),
    "garden": ("#s##", "# # ", "t   ", "# # "),
}
WINDS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


class Thread:
    """A stack: every knot remembers the knot tied before it."""
    last = None

    def tie(self, room, doors):
        self.last = (room, doors, self.last)

    def untie(self):
        self.last = self.last[2]


def chart(plan):
    print()
    for row in plan:
        print("    ~ " + "".join(row) + " ~")
    print()


def seek(plan, sign):
    return [(y, x) for y, row in enumerate(plan) for x, ch in enumerate(row) if ch == sign][0]


def tale(plan):
    gate, treasure = seek(plan, "s"), seek(plan, "t")
    thread, room = Thread(), gate
    while room != treasure:
        y, x = room
        doors = [w for w, (a, b) in WINDS.items()
                 if -1 < y + a < len(plan) and -1 < x + b < len(plan[0]) and plan[y + a][x + b] in " t"]
        thread.tie(room, doors)
        if room != gate:
            plan[y][x] = "."
        yield f"She enters chamber {y}-{x}, where " + (
            "the way lies open to the " + " and the ".join(doors) + "." if doors else "nothing new awaits.")
        while not thread.last[1]:
            y, x = thread.last[0]
            thread.untie()
            if thread.last is None:
                yield "The thread is all wound up. Alas, the treasure can never be reached."
                return
            plan[y][x] = "x"
            yield "Sighing, she retraces her steps to chamber %d-%d." % thread.last[0]
        (y, x), doors, _ = thread.last
        wind = doors.pop(0)
        yield f"She walks {wind}."
        room = (y + WINDS[wind][0], x + WINDS[wind][1])
    yield "And there, in chamber %d-%d, gleams the treasure. The End." % room


class Book(cmd.Cmd):
    intro = "THE THREAD\nChapters: " + ", ".join(DUNGEONS) + ".\nName a chapter to hear it, or say farewell."
    prompt = "Your wish? "

    def default(self, word):
        if word in ("farewell", "EOF"):
            print("The book closes.")
            return True
        if word not in DUNGEONS:
            print("No such chapter was ever written.")
            return False
        plan = [list(row) for row in DUNGEONS[word]]
        print("Once upon a time a traveller was given this map:")
        chart(plan)
        print(textwrap.fill(" ".join(tale(plan)), 76))
        print("\nThe map, as she left it:")
        chart(plan)


Book().cmdloop()
