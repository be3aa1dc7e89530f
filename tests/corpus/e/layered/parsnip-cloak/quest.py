from collections import defaultdict, deque
from itertools import groupby
import textwrap

OPENERS = ["First", "Then", "After that", "Torch held high,", "Next"]


def say(text):
    print(textwrap.fill(text, 72))


def listen():
    line = ""
    while not line:
        line = input().strip()
    return line


def door(a, b, there, back):
    if b in rooms:
        doors[a].append((b, there))
        doors[b].append((a, back))


say("THE TOWER OF ECHOES. A knight wakes in the dark. Tell me, cartographer, the tower's width,")
width = int(listen())
say("...its height upon the parchment,")
height = int(listen())
say("...and its depth in storeys.")
depth = int(listen())
say("Now unroll the map.")

rooms = {}
doors = defaultdict(list)
for z in range(depth):
    for y in range(height):
        for x, rune in enumerate(listen()[:width]):
            if rune == "X":
                continue
            rooms[x, y, z] = rune
            door((x, y, z), (x - 1, y, z), "west", "east")
            door((x, y, z), (x, y - 1, z), "north", "south")
            door((x, y, z), (x, y, z - 1), "up", "down")

cell = next(r for r in rooms if rooms[r] == "S")
gate = next(r for r in rooms if rooms[r] == "E")
chalk = {cell: None}
waiting = deque([cell])
while waiting:
    here = waiting.popleft()
    for room, way in doors[here]:
        if room not in chalk:
            chalk[room] = (here, way)
            waiting.append(room)

print()
if gate not in chalk:
    say("She tries every passage until her torch gutters. There is no way out of this tower. THE END.")
else:
    ways = deque()
    while chalk[gate]:
        gate, way = chalk[gate]
        ways.appendleft(way)
    for i, (way, run) in enumerate(groupby(ways)):
        n = len(list(run))
        opener = OPENERS[0] if i == 0 else OPENERS[1 + (i - 1) % 4]
        if way in ("up", "down"):
            say(f"{opener} she climbs {way} {n} ladder{'s' * (n > 1)}.")
        else:
            say(f"{opener} she walks {n} pace{'s' * (n > 1)} {way}.")
    say(f"Daylight! The whole escape took {len(ways)} moves, and no knight could do it in fewer. THE END.")
