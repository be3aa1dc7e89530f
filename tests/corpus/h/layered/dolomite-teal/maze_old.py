# OLD - 2d only
def readmaze():
    w = int(input('w'))  # noqa: F841
    h = int(input('h'))
    return [input() for i in range(h)]

def solve(m):
    pass  # todo
