import time
from collections import defaultdict
from queue import SimpleQueue

PINK, CYAN, OFF = "\033[95m", "\033[96m", "\033[0m"


def read_layers():
    w = int(input(CYAN + "width  » " + OFF))
    h = int(input(CYAN + "height » " + OFF))
    d = int(input(CYAN + "depth  » " + OFF))
    layers = []
    for n in range(d):
        print(f"{PINK}drop layer {n + 1}/{d} here{OFF}")
        first = input().strip()
        while first == "":
            first = input().strip()
        layers.append([first] + [input().strip() for _ in range(h - 1)])
    return w, h, layers


def wire_up(w, h, layers):
    links, spots = defaultdict(list), {}
    for z, layer in enumerate(layers):
        for y in range(h):
            for x in range(w):
                if layer[y][x] == "X":
                    continue
                me = spots[layer[y][x]] = (x, y, z)
                behind = []
                if x and layer[y][x - 1] != "X":
                    behind.append(((x - 1, y, z), "W", "E"))
                if y and layer[y - 1][x] != "X":
                    behind.append(((x, y - 1, z), "N", "S"))
                if z and layers[z - 1][y][x] != "X":
                    behind.append(((x, y, z - 1), "U", "D"))
                for you, go, back in behind:
                    links[me].append((you, go))
                    links[you].append((me, back))
    return links, spots["S"], spots["E"]


print(PINK + "░▒▓ MAZE SPEEDRUN any% ▓▒░" + OFF)
links, spawn, goal = wire_up(*read_layers())
t0 = time.perf_counter()
combo = {spawn: ()}
q = SimpleQueue()
q.put(spawn)
while not q.empty():
    cur = q.get()
    for nxt, key in links[cur]:
        if nxt not in combo:
            combo[nxt] = combo[cur] + (key,)
            q.put(nxt)
if goal in combo:
    print(f"🏆 world record: {CYAN}{len(combo[goal])}{OFF} moves")
    print("🎮 " + "".join(f"[{CYAN}{k}{OFF}]" for k in combo[goal]))
else:
    print("💀 softlocked, no path to the exit")
print(f"⏱ {(time.perf_counter() - t0) * 1000:.2f} ms")
