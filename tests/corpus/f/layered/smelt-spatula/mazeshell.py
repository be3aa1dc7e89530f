import cmd
from collections import deque
from dataclasses import dataclass, field


@dataclass(eq=False)
class Room:
    level: int
    row: int
    col: int
    doors: list = field(default_factory=list)

    def join(self, other, there, back):
        if other:
            self.doors.append((there, other))
            other.doors.append((back, self))


class Shell(cmd.Cmd):
    prompt = "maze$ "
    intro = "Commands: route, guess, load, help, bye"

    def do_load(self, _):
        """Type in a different map."""
        w, h, d = (int(input(f"{k} = ")) for k in "WHD")
        rows = filter(None, (s.strip() for s in iter(input, None)))
        rooms, self.marks = {}, {}
        for z in range(d):
            for y in range(h):
                for x, ch in enumerate(next(rows)[:w]):
                    if ch == "X":
                        continue
                    room = rooms[z, y, x] = self.marks[ch] = Room(z + 1, y + 1, x + 1)
                    room.join(rooms.get((z - 1, y, x)), "Up", "Down")
                    room.join(rooms.get((z, y - 1, x)), "North", "South")
                    room.join(rooms.get((z, y, x - 1)), "West", "East")
        print(f"loaded {len(rooms)} rooms")

    def do_guess(self, _):
        """Lower bound on the cost, ignoring walls."""
        s, e = self.marks["S"], self.marks["E"]
        print("at least", abs(s.level - e.level) + abs(s.row - e.row) + abs(s.col - e.col))

    def do_route(self, _):
        """Print the fastest route."""
        came, queue = {self.marks["S"]: None}, deque([self.marks["S"]])
        while queue:
            here = queue.popleft()
            for way, room in here.doors:
                if room not in came:
                    came[room] = (here, way)
                    queue.append(room)
        room, legs = self.marks["E"], deque()
        if room not in came:
            print("S and E lie in different components; there is no route.")
            return
        while came[room]:
            legs.appendleft((came[room][1], room))
            room = came[room][0]
        rule = "+------+-------+-------+-----+-----+"
        print(rule, "|    # | go    | level | row | col |", rule, sep="\n")
        for n, (way, r) in enumerate(legs, 1):
            print(f"| {n:4} | {way:5} | {r.level:5} | {r.row:3} | {r.col:3} |")
        print(rule)
        print(f"{len(legs)} moves in all")

    def do_bye(self, _):
        """Leave."""
        return True

    do_EOF = do_bye

    def emptyline(self):
        pass


shell = Shell()
shell.do_load("")
shell.cmdloop()
