from collections import defaultdict, namedtuple
from queue import PriorityQueue

P = namedtuple("P", "x y z")
STEP = dict(N=P(0, -1, 0), S=P(0, 1, 0), E=P(1, 0, 0), W=P(-1, 0, 0), U=P(0, 0, -1), D=P(0, 0, 1))
OPTIONS = ["Solve suboptimally", "Estimate optimal solution cost", "Solve optimally", "Enter new puzzle", "Quit"]


def enter_puzzle():
    w, h, d = [int(input("Enter %s: " % s)) for s in ("width", "height", "depth")]
    print("Enter maze below. Only rows of width %d will be accepted." % w)
    tiles, n = defaultdict(set), 0
    while n < h * d:
        text = input().strip()
        if len(text) == w:
            for x in range(w):
                tiles[text[x]].add(P(x, n % h, n // h))
            n += 1
    free = tiles["O"] | tiles["S"] | tiles["E"]
    adj = {p: [(k, q) for k, s in STEP.items() if (q := P(p.x + s.x, p.y + s.y, p.z + s.z)) in free]
           for p in free}
    return adj, tiles["S"].pop(), tiles["E"].pop()


def heuristic(a, b):
    # straight line distance, sqrt is slow and we only compare them
    return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2


def astar(adj, start, goal):
    best = {start: ""}
    fringe = PriorityQueue()
    fringe.put((0, start))
    while not fringe.empty():
        p = fringe.get()[1]
        if p == goal:
            return best[p]
        for k, q in adj[p]:
            if q not in best or len(best[p]) + 1 < len(best[q]):
                best[q] = best[p] + k
                fringe.put((len(best[q]) + heuristic(q, goal), q))


def main():
    puzzle = enter_puzzle()
    while True:
        for i, text in enumerate(OPTIONS, 1):
            print("%d. %s" % (i, text))
        pick = input(":> ").strip()
        if pick == "1":
            print("Not implemented. Use optimal instead.")
        elif pick == "2":
            print("Estimated Cost:", sum(abs(a - b) for a, b in zip(*puzzle[1:])))
        elif pick == "3":
            print("Finding Solution...")
            path = astar(*puzzle)
            if path is None:
                print("Exit not reachable.")
            else:
                print("Optimal Path Cost: %d\nOptimal Path:\n%s" % (len(path), " ".join(path)))
        elif pick == "4":
            puzzle = enter_puzzle()
        elif pick == "5":
            print("Goodbye!")
            return


main()
