from collections import deque

dirs = [("N",0,-1,0),("E",0,0,1),("S",0,1,0),("W",0,0,-1),("U",-1,0,0),("D",1,0,0)]

def make_graph(m, w, h, d):
    g = {}
    for z in range(d):
        for y in range(h):
            for x in range(w):
                g[z,y,x] = []
                for n,a,b,c in dirs:
                    try:
                        if m[z+a][y+b][x+c] != "X":
                            g[z,y,x].append((n, ((z+a)%d, (y+b)%h, (x+c)%w)))
                    except IndexError:
                        pass   # edge of the map
    return g

def run():
    w = int(input("Enter width: "))
    h = int(input("Enter height: "))
    d = int(input("Enter depth: "))
    print("Enter maze below.")
    lines = []
    while len(lines) < h*d:
        t = input().strip()
        if t != "":
            lines.append(t)
    m = [lines[i*h:(i+1)*h] for i in range(d)]
    g = make_graph(m, w, h, d)
    s = [p for p in g if m[p[0]][p[1]][p[2]] == "S"][0]
    best = {s: []}
    q = deque([s])
    while q:
        p = q.popleft()
        if m[p[0]][p[1]][p[2]] == "E":
            print("Shortest path:", "-".join(best[p]))
            print("Steps:", len(best[p]))
            return
        for n, o in g[p]:
            if o not in best:
                best[o] = best[p] + [n]
                q.append(o)
    print("No path exists")

run()
while input("Again? (y/n): ").strip() == "y":
    run()
