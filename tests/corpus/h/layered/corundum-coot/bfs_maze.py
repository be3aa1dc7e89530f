def menu():
    print("1. Solve suboptimally")
    print("2. Estimate optimal solution cost")
    print("3. Solve optimally")
    print("4. Enter new puzzle")
    print("5. Quit")
    return input(":> ").strip()

def puzzle():
    dims = []
    for word in ["width", "height", "depth"]:
        dims.append(int(input("Enter " + word + ": ")))
    print("Enter maze below. Only rows of width {0} will be accepted.".format(dims[0]))
    names = []
    start = end = None
    r = 0
    while r < dims[1] * dims[2]:
        line = input().rstrip()
        if len(line) != dims[0]:
            if line: print("Wrong width, ignored")
            continue
        for c in range(len(line)):
            p = (c, r % dims[1], r // dims[1])
            if line[c] == "S": start = len(names)
            if line[c] == "E": end = len(names)
            if line[c] != "X": names.append(p)
        r = r + 1
    number = dict(zip(names, range(len(names))))
    matrix = [[0] * len(names) for n in names]
    for p in names:
        for delta in LETTER:
            q = tuple(map(sum, zip(p, delta)))
            if q in number:
                matrix[number[p]][number[q]] = 1
    return names, matrix, start, end

LETTER = {(1,0,0):"E", (-1,0,0):"W", (0,1,0):"S", (0,-1,0):"N", (0,0,1):"D", (0,0,-1):"U"}

def solve(names, matrix, start, end):
    print("Finding Solution...")
    prev = [-1] * len(names)
    prev[start] = start
    line = [start]
    for a in line:
        for b in range(len(names)):
            if matrix[a][b] == 1 and prev[b] == -1:
                prev[b] = a
                line.append(b)
    if prev[end] == -1:
        print("Exit not reachable.")
        return
    moves = []
    while end != start:
        moves.append(LETTER[tuple(i - j for i, j in zip(names[end], names[prev[end]]))])
        end = prev[end]
    moves.reverse()
    print("Optimal Path Cost:", len(moves))
    print("Optimal Path:")
    for m in moves:
        print(m, end=" ")
    print()

p = puzzle()
c = menu()
while c != "5":
    if c == "3": solve(*p)
    elif c == "4": p = puzzle()
    else: print("Not implemented. Use optimal instead.")
    c = menu()
print("Goodbye!")
