import textwrap

VERBS = {
    "n": "shuffled north", "s": "trotted south", "e": "sniffed her way east",
    "w": "waddled west", "u": "scrambled up", "d": "burrowed down",
}


def tell(words):
    print(textwrap.fill(words, 70))


tell("THE MOLE WHO WAS LATE FOR TEA")
width = int(input("Her burrow had a width of... "))
height = int(input("...a height of... "))
depth = int(input("...and a depth of... "))
tell("And it looked like this:")
soil = [[] for _ in range(depth)]
for layer in soil:
    while len(layer) < height:
        layer.extend(input().split())

tunnels = {}
for z in range(depth):
    for y in range(height):
        for x in range(width):
            if soil[z][y][x] == "X":
                continue
            if soil[z][y][x] == "S":
                bed = (z, y, x)
            if soil[z][y][x] == "E":
                door = (z, y, x)
            tunnels[z, y, x] = []
            around = dict(n=(z, y - 1, x), s=(z, y + 1, x), e=(z, y, x + 1),
                          w=(z, y, x - 1), u=(z - 1, y, x), d=(z + 1, y, x))
            for way, (a, b, c) in around.items():
                try:
                    if soil[a][b][c] != "X":
                        tunnels[z, y, x].append((way, (a % depth, b % height, c % width)))
                except IndexError:
                    pass  # only worms out there

memory = {bed: ""}
plans = [bed]
for spot in plans:
    for way, there in tunnels[spot]:
        if there not in memory:
            memory[there] = memory[spot] + way
            plans.append(there)

print()
if door in memory:
    tell("The mole woke with a start. She " + ", then ".join(VERBS[k] for k in memory[door])
         + f". After {len(memory[door])} steps, the fewest any mole could take, she saw daylight.")
else:
    tell("The mole woke and tried every tunnel, but there was no way out. She went back to sleep.")
print("~ fin ~")
