from itertools import groupby
from queue import Queue


class Room:
    def __init__(self):
        self.doors = []
        self.came_from = None


def listen(words=""):
    while True:
        heard = input(words).strip()
        if heard:
            return heard
        words = ""


print("~ The Tower of the Lost Knight ~")
wide = int(listen("How wide is the tower? "))
long_ = int(listen("How long is it? "))
storeys = int(listen("How many storeys has it? "))
print("Unroll the map, traveller.")
rooms = {}
for s in range(storeys):
    for r in range(long_):
        for c, rune in enumerate(listen()[:wide]):
            if rune == "X":
                continue
            room = rooms[s, r, c] = Room()
            for spot, there, back in (((s - 1, r, c), "up", "down"),
                                      ((s, r - 1, c), "north", "south"),
                                      ((s, r, c - 1), "west", "east")):
                if spot in rooms:
                    room.doors.append((there, rooms[spot]))
                    rooms[spot].doors.append((back, room))
            if rune == "S":
                cell = room
            if rune == "E":
                gate = room

scouts = Queue()
scouts.put(cell)
while not scouts.empty():
    room = scouts.get()
    for way, beyond in room.doors:
        if beyond is not cell and beyond.came_from is None:
            beyond.came_from = (way, room)
            scouts.put(beyond)

print("\nThe knight wakes in the dark and lights a torch.")
if gate.came_from is None:
    print("She tries every door, but there is no way out. The torch gutters and dies.")
else:
    tale, room = [], gate
    while room is not cell:
        way, room = room.came_from
        tale.insert(0, way)
    for way, run in groupby(tale):
        n = len(list(run))
        verb = "climbs" if way in ("up", "down") else "walks"
        print(f"She {verb} {way} " + {1: "once.", 2: "twice."}.get(n, f"{n} times."))
    print(f"Daylight! She is free after {len(tale)} paces, and none could do it in fewer.")
