"""At work everything logs JSON lines, so this does too. Pipe it into jq."""
import argparse
import json

from chain import LinkedList, Stack


def log(event, **fields):
    print(json.dumps({"event": event, **fields}))


def snapshot(event, grid):
    print(json.dumps({"event": event, "grid": ["".join(r) for r in grid]}, indent=2))


def endpoints(grid):
    at = {ch: (r, c) for r, row in enumerate(grid) for c, ch in enumerate(row)}
    return at["s"], at["t"]


def search(grid, source, target):
    def free(r, c):
        return r in range(len(grid)) and c in range(len(grid[0])) and grid[r][c] in " t"

    stack, here = Stack(), source
    while here != target:
        r, c = here
        moves = LinkedList()
        for cell in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if free(*cell):
                moves.append(cell)
        if here != source:
            grid[r][c] = "."
        stack.push((here, moves))
        log("push", cell=here, moves=list(moves))
        while not stack.peek()[1]:
            (r, c), _ = stack.pop()
            if not stack:
                log("pop", cell=(r, c), resume=None)
                return False
            grid[r][c] = "x"
            log("pop", cell=(r, c), resume=stack.peek()[0])
        here = stack.peek()[1].pop()
    log("goal", cell=here)
    return True


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description="DFS maze solver")
    cli.add_argument("mazefile", type=argparse.FileType())
    with cli.parse_args().mazefile as f:
        height, width = map(int, f.readline().split())
        maze = [list(f.readline().rstrip("\n").ljust(width)[:width]) for _ in range(height)]
    snapshot("question", maze)
    s, t = endpoints(maze)
    log("endpoints", start=s, target=t)
    log("done", solved=search(maze, s, t))
    snapshot("result", maze)
