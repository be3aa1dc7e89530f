found = False


def load(path):
    with open(path) as fh:
        h, w = fh.readline().split()
        return [list(row.strip("\n").ljust(int(w))) for row in fh.readlines()[:int(h)]]


def show(title, mz):
    print(title)
    print("  " + "".join([str(n % 10) for n in range(len(mz[0]))]))
    for n, row in enumerate(mz):
        print(n, "".join(row))


def braces(cells):
    return "{ " + "".join("(%d,%d) " % c for c in cells) + "}"


def walk(mz, r, c):
    global found
    if mz[r][c] == "t":
        print("Visit (%d,%d) => Goal!" % (r, c))
        found = True
        return True
    cells = [(y, x) for y, x in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
             if -1 < y < len(mz) and -1 < x < len(mz[0]) and mz[y][x] in " t"]
    print("Visit (%d,%d) => %s" % (r, c, braces(cells)))
    if mz[r][c] != "s":
        mz[r][c] = "."
    good = False
    while cells:
        y, x = cells.pop(0)
        if mz[y][x] in ".x":
            continue
        print("Next move (%d,%d), updated list: %s" % (y, x, braces(cells)))
        if walk(mz, y, x):
            good = True
        else:
            print("No possible move, backtrack to (%d,%d)" % (r, c))
            print("Re-visit (%d,%d) => %s" % (r, c, braces(cells)))
    if not good and mz[r][c] != "s":
        mz[r][c] = "x"
    return good


mz = load(input("Please input the name of the maze file: "))
show("\nQuestion", mz)
for i, row in enumerate(mz):
    if "s" in row:
        start = i, row.index("s")
    if "t" in row:
        end = i, row.index("t")
print("Start:", start, "Target:", end)
walk(mz, *start)
if not found:
    print("No solution")
show("Result", mz)
