def build():
    w = int(input("Enter width: "))
    h = int(input("Enter height: "))
    d = int(input("Enter depth: "))
    print("Enter maze below. Only rows of width", w, "will be accepted.")
    floor = {}
    k = 0
    while k < h * d:
        s = input().strip()
        if len(s) == w:
            floor.update({(i, k % h, k // h): c for i, c in enumerate(s) if c != "X"})
            k += 1
    adj = {}
    for x, y, z in floor:
        adj[x, y, z] = [p for t in (1, -1) for p in ((x+t, y, z), (x, y+t, z), (x, y, z+t)) if p in floor]
    return floor, adj

def flood(floor, adj):
    # spread out one ring at a time and count the rings
    ring = {p for p in floor if floor[p] == "S"}
    wet = set(ring)
    n = 0
    while ring:
        if any(floor[p] == "E" for p in ring):
            return n
        ring = {q for p in ring for q in adj[p]} - wet
        wet |= ring
        n += 1
    return -1

f, a = build()
while True:
    print("1. Solve suboptimally")
    print("2. Estimate optimal solution cost")
    print("3. Solve optimally")
    print("4. Enter new puzzle")
    print("5. Quit")
    x = input(":> ").strip()
    if x == "2":
        n = flood(f, a)
        print("Exit not reachable." if n < 0 else "Estimated Optimal Cost: {}".format(n))
    elif x == "4":
        f, a = build()
    elif x == "5":
        break
    else:
        print("Not implemented.")
