"""Finds A path through the maze (depth first). Did not attempt the estimate or optimal parts."""
import sys
sys.setrecursionlimit(100000)

W = int(input("Width: "))
H = int(input("Height: "))
D = int(input("Depth: "))
print("Enter the maze")
rows = []
while len(rows) != H*D:
    rows += input().split()

G = {}
for i, row in enumerate(rows):
    for j, ch in enumerate(row):
        if ch == 'S': S = (i, j)
        opts = []
        if j+1 < W: opts.append(('East', i, j+1))
        if (i+1) % H: opts.append(('South', i+1, j))
        if j: opts.append(('West', i, j-1))
        if i % H: opts.append(('North', i-1, j))
        if i+H < H*D: opts.append(('Down', i+H, j))
        if i >= H: opts.append(('Up', i-H, j))
        G[i, j] = [o for o in opts if rows[o[1]][o[2]] != 'X']

been = set()
trail = []
def explore(i, j):
    if rows[i][j] == 'E':
        return True
    been.add((i, j))
    for word, a, b in G[i, j]:
        if (a, b) not in been:
            trail.append(word)
            if explore(a, b):
                return True
            trail.pop()
    return False

if explore(*S):
    print("Found a path (not necessarily the fastest):")
    print(' '.join(trail))
else:
    print("Could not find a path.")
