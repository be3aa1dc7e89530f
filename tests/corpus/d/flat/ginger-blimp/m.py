# my english is small so program speak with symbol. everybody can read :)
M = (
    "  # t",
    " ## #",
    " s   ",
    "# ## ",
)

A = "↑→↓←"
D = {"↑": (-1, 0), "→": (0, 1), "↓": (1, 0), "←": (0, -1)}
g = [[k for k in line] for line in M]


def pic(icon):
    print(icon)
    for line in g:
        print("▕" + "".join(line) + "▏")
    print()


def get(k):
    n = "".join(M).index(k)
    return [n // len(M[0]), n % len(M[0])]


def free(a, b):
    out = []
    for k in A:
        p, q = a + D[k][0], b + D[k][1]
        if min(p, q) < 0 or p == len(g) or q == len(g[0]):
            continue
        if g[p][q] == " " or g[p][q] == "t":
            out += [k]
    return out


pic("❓")
S, T = get("s"), get("t")
print("🏠", S, " 🎯", T)
st = [(S, free(*S))]  # stack
ok = False
while st and not ok:
    (a, b), ks = st[-1]
    print("📍", [a, b], "{" + "".join(ks) + "}", end=" ")
    if ks:
        k = ks.pop(0)
        n = [a + D[k][0], b + D[k][1]]
        print(k, n)
        if n == T:
            ok = True
        else:
            g[n[0]][n[1]] = "."
            st.append((n, free(*n)))
    else:
        st.pop()
        if st:
            g[a][b] = "x"
            print("⛔ ↩", st[-1][0])
        else:
            print("⛔")
print("🎯 ✅" if ok else "🎯 ❌")
print()
pic("❗")
