import mazes


class LL:
    # node = [value, next]
    def __init__(s):
        s.head = s.tail = None

    def add(s, v):
        n = [v, None]
        if s.head: s.tail[1] = n
        else: s.head = n
        s.tail = n

    def shift(s):
        v, s.head = s.head
        return v

    def __str__(s):
        o, n = [], s.head
        while n:
            o.append("(%d,%d)" % n[0])
            n = n[1]
        return "{" + " -> ".join(o) + "}"


def view(m):
    print("  0123")
    [print(i, "".join(r)) for i, r in enumerate(m)]


def play(src):
    m = list(map(list, src))
    W = len(m[0])
    s = divmod("".join(src).find("s"), W)
    t = divmod("".join(src).find("t"), W)
    view(m)
    stack = [[s, None]]
    while stack and stack[-1][0] != t:
        (y, x), ll = stack[-1]
        if ll is None:
            ll = stack[-1][1] = LL()
            for v, u in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):
                if v >= 0 <= u and v < len(m) and u < W and m[v][u] in "t ":
                    ll.add((v, u))
            print("Visit (%d,%d) =>" % (y, x), ll)
        else:
            print("Re-visit (%d,%d) =>" % (y, x), ll)
        if ll.head:
            mark = "."
            stack.append([ll.shift(), None])
            print("  Next move (%d,%d), updated list:" % stack[-1][0], ll)
        else:
            mark = "x"
            stack.pop()
            print("  No possible move,", "backtrack to (%d,%d)" % stack[-1][0] if stack else "cannot backtrack anymore")
        if (y, x) != s:
            m[y][x] = mark
    print("Visit (%d,%d) => Goal!" % t if stack else "No solution")
    view(m)


while 1:
    a = input("\nChoose a sample 1-4 (q = quit): ").strip()
    if a == "q":
        break
    if a in ("1", "2", "3", "4"):
        play(mazes.ALL[int(a) - 1])
    else:
        print("??")
