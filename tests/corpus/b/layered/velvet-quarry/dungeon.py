"""A bedtime story generator that happens to solve mazes."""
import sys
from itertools import groupby, product

WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
WAYS = {"north": (0, -1, 0), "east": (0, 0, 1), "south": (0, 1, 0),
        "west": (0, 0, -1), "up": (-1, 0, 0), "down": (1, 0, 0)}


def paces(n):
    return (WORDS[n] if n < len(WORDS) else str(n)) + (" pace" if n == 1 else " paces")


def lines():
    for line in sys.stdin:
        if line.strip():
            yield line.strip()


print("~*~*~  The Mouse and the Castle  ~*~*~")
print("Tell me how wide, how long and how deep the castle is, then draw it for me.")
feed = lines()
wide, long, deep = (int(next(feed)) for _ in range(3))
castle = [[next(feed) for _ in range(long)] for _ in range(deep)]
doors = {}
for room in product(range(deep), range(long), range(wide)):
    mark = castle[room[0]][room[1]][room[2]]
    if mark != "X":
        doors[room] = []
    if mark == "S":
        bed = room
    if mark == "E":
        gate = room
for room in doors:
    for way, shift in WAYS.items():
        other = tuple(a + b for a, b in zip(room, shift))
        if other in doors:
            doors[room].append((way, other))

tales = {bed: ()}
wave = [bed]
while wave and gate not in tales:
    fresh = []
    for room in wave:
        for way, other in doors[room]:
            if other not in tales:
                tales[other] = tales[room] + (way,)
                fresh.append(other)
    wave = fresh

print(f"\nOnce upon a time a mouse woke in a castle of {len(doors)} rooms.")
if gate in tales:
    for i, (way, run) in enumerate(groupby(tales[gate])):
        opener = "First" if i == 0 else ("Then", "Next", "After that")[i % 3]
        print(f"{opener} she scurried {paces(len(list(run)))} {way}.")
    print(f"She was free after {paces(len(tales[gate]))} in all, and no mouse could do it in fewer.")
else:
    print("She sniffed at every corner, but alas, there was no way out.")
print("The End.")
