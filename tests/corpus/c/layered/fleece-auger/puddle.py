# I think of it as pouring water in at S and seeing when E gets wet.
from itertools import groupby


def ask(what):
    while True:
        try:
            return int(input(what + " = "))
        except ValueError:
            print("A whole number, if you would.")


across = ask("Squares across")
along = ask("Squares along")
storeys = ask("Storeys")
house = []
for s in range(storeys):
    print("Plan of storey", s + 1, "(counting from the roof):")
    plan = []
    while len(plan) < along:
        line = input().strip()
        if line:
            plan.append(list(line))
    house.append(plan)

ways = {"North": (0, -1, 0), "East": (0, 0, 1), "South": (0, 1, 0),
        "West": (0, 0, -1), "Up": (-1, 0, 0), "Down": (1, 0, 0)}
wet = [(s, r, c) for s in range(storeys) for r in range(along)
       for c in range(across) if house[s][r][c] == "S"]
door = None
while wet and door is None:
    fresh = []
    for s, r, c in wet:
        for way, (i, j, k) in ways.items():
            i, j, k = s + i, r + j, c + k
            if 0 <= i < storeys and 0 <= j < along and 0 <= k < across:
                if house[i][j][k] == "E":
                    door = (i, j, k)
                if house[i][j][k] in ("O", "E"):
                    house[i][j][k] = way
                    fresh.append((i, j, k))
    wet = fresh

print()
if door is None:
    print("The exit is walled off; no walk will take you there.")
else:
    s, r, c = door
    walk = []
    while house[s][r][c] != "S":
        walk.append(house[s][r][c])
        i, j, k = ways[walk[-1]]
        s, r, c = s - i, r - j, c - k
    print("Directions for the shortest walk")
    for way, run in groupby(walk[::-1]):
        print("  *", way, "x", len(list(run)))
    print("Paces altogether:", len(walk))
