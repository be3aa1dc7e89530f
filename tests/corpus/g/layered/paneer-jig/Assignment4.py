# Assignment 4 - Graphs
# Adjacency matrix: each row is kept as one big integer, bit j of matrix[i] is entry (i, j)

def takeInput():
    W = int(input("Please input the value of W: "))
    H = int(input("Please input the value of H: "))
    D = int(input("Please input the value of D: "))
    print("Please input the map now")
    text = ""
    while len(text) < W * H * D:
        text = text + input().strip()
    return W, H, D, text


def makeMatrix(W, H, D, text):
    matrix = [0] * len(text)
    for i in range(len(text)):
        for jump, allowed in ((1, i % W < W - 1), (W, i // W % H < H - 1), (W * H, i // (W * H) < D - 1)):
            if allowed and text[i] != "X" and text[i + jump] != "X":
                matrix[i] |= 1 << (i + jump)
                matrix[i + jump] |= 1 << i
    return matrix


def doSearch(matrix, source):
    parent = {source: source}
    order = [source]
    for i in order:
        row = matrix[i]
        while row != 0:
            j = row.bit_length() - 1
            row = row ^ (1 << j)
            if j not in parent:
                parent[j] = i
                order.append(j)
    return parent


W, H, D, text = takeInput()
parent = doSearch(makeMatrix(W, H, D, text), text.index("E"))
now = text.index("S")
if now not in parent:
    print("RESULT: Path is not existing for the given map.")
else:
    bar = "+-------+-------+-------+-----+-----+"
    print(bar)
    print("| Sr.No | Move  | Layer | Row | Col |")
    print(bar)
    count = 0
    while text[now] != "E":
        nxt = parent[now]
        if nxt // (W * H) != now // (W * H):
            move = "Down" if nxt > now else "Up"
        elif nxt // W != now // W:
            move = "South" if nxt > now else "North"
        else:
            move = "East" if nxt > now else "West"
        count += 1
        now = nxt
        print("| %5d | %-5s | %5d | %3d | %3d |" % (count, move, now // (W * H) + 1, now // W % H + 1, now % W + 1))
    print(bar)
    print("RESULT: Minimum number of steps is", count)
