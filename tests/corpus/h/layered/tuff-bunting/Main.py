DEBUG = True

def log(*a):
    if DEBUG: print("[debug]", *a)

W = int(input("Enter width: "))
H = int(input("Enter height: "))
D = int(input("Enter depth: "))
print("Enter maze below. Only rows of width " + str(W) + " will be accepted.")
R = []
while len(R) < H * D:
    x = input().strip()
    if len(x) == W: R.append(x)

nodes = {(i // H, i % H, j): R[i][j] for i in range(H * D) for j in range(W) if R[i][j] != "X"}
edges = {n: [] for n in nodes}
for n in nodes:
    if nodes[n] == "S": src = n
    if nodes[n] == "E": dst = n
    for axis in range(3):
        for sign in (0, 1):
            m = list(n)
            m[axis] += 2 * sign - 1
            if tuple(m) in nodes:
                edges[n].append((tuple(m), ["UD", "NS", "WE"][axis][sign]))
log(len(nodes), "nodes", sum(map(len, edges.values())) // 2, "edges")
log("src", src, "dst", dst)

found = {src: ""}
frontier = [src]
while frontier and dst not in found:
    new = []
    for n in frontier:
        for m, c in edges[n]:
            if m in found: continue
            found[m] = found[n] + c
            new.append(m)
    frontier = new
    # log(frontier)
log("visited", len(found))

print("Finding Solution...")
try:
    print("Optimal Path: " + " ".join(found[dst]))
    print("Optimal Path Cost: " + str(len(found[dst])))
except KeyError:
    print("Exit not reachable.")
