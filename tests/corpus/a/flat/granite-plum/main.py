from chain import Chain

with open("maze.txt") as source:
    R, C = map(int, source.readline().split())
    board = [list(source.readline().rstrip("\r\n").ljust(C)) for _ in range(R)]


def table(heading):
    print("\n## " + heading + "\n")
    print("|    |" + "".join(f"{c:^3}|" for c in range(C)))
    print("|----|" + "---|" * C)
    for r in range(R):
        print(f"| {r:>2} |" + "".join(f" {ch} |" for ch in board[r]))


def find_ends(grid, ends):
    for r in range(R):
        for c in range(C):
            if grid[r][c] in "st":
                ends[grid[r][c]] = (r, c)


def record(action, cell, moves):
    counts[action] = counts.get(action, 0) + 1
    rest = " ".join("r%dc%d" % m for m in moves) or "-"
    print(f"| {sum(counts.values()):>4} | {action:<7} | {'r%dc%d' % cell:<6} | {rest:<24} |")


def visit(cell):
    r, c = cell
    moves = Chain()
    for y, x in reversed([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]):
        if -1 < y < R and -1 < x < C and board[y][x] in " t":
            moves.push((y, x))
    if board[r][c] != "s":
        board[r][c] = "."
    trail.push((cell, moves))
    record("advance", cell, moves)


ends, counts, trail = {}, {}, Chain()
find_ends(board, ends)
table("Puzzle")
print("\n## Trace\n")
print("| step | action  | cell   | untried                  |")
print("|------|---------|--------|--------------------------|")
visit(ends["s"])
while trail:
    here, untried = trail.peek()
    if untried:
        there = untried.pop()
        if there == ends["t"]:
            record("finish", there, [])
            break
        visit(there)
    else:
        trail.pop()
        if trail:
            board[here[0]][here[1]] = "x"
            record("retreat", *trail.peek())
table("Answer")
print("\nOutcome:", "path found" if trail else "no path exists")
print("Advances:", counts["advance"], " Retreats:", counts.get("retreat", 0))
