# first attempt, only reading
def read(fn):
    rows = open(fn).readlines()[1:]
    return [list(r) for r in rows]

# def solve(m):
#     for r in m:
#         for c in r:
#             if c == ' ': c = '.'
