import sys

def main():
    # usage: python solver.py < maze.txt
    data = sys.stdin.read().split()
    W, H, D = map(int, data[:3])
    flat = "".join(data[3:3 + H * D])
    pos = lambda i: (i % W, i // W % H, i // (W * H))
    index = {pos(i): i for i, c in enumerate(flat) if c != "X"}
    G = {}
    for (x, y, z), i in index.items():
        near = [(x+1, y, z), (x-1, y, z), (x, y+1, z), (x, y-1, z), (x, y, z+1), (x, y, z-1)]
        G[i] = [index[p] for p in near if p in index]

    s, e = flat.index("S"), flat.index("E")
    dist = {e: 0}
    order = [e]
    for u in order:
        for v in G[u]:
            if v not in dist:
                dist[v] = dist[u] + 1
                order.append(v)
    if s not in dist:
        print("no path")
        return
    print("optimal cost:", dist[s])
    walk = [s]
    while walk[-1] != e:
        walk.append(min(G[walk[-1]], key=dist.get))
    print("optimal path as (x, y, z):")
    for i in walk:
        print(pos(i))

main()
