# Reads a maze on stdin, writes one JSON document on stdout.
import json
import sys
from collections import deque
from dataclasses import dataclass


@dataclass
class Frame:
    cell: tuple
    options: deque


def read_maze(stream):
    height, width = map(int, stream.readline().split())
    return [list(stream.readline().rstrip("\r\n").ljust(width)) for _ in range(height)]


def endpoints(grid):
    where = {ch: (r, c) for r, row in enumerate(grid) for c, ch in enumerate(row)}
    return where["s"], where["t"]


def search(grid, source, target, log):
    def free(cell):
        r, c = cell
        return r in range(len(grid)) and c in range(len(grid[0])) and grid[r][c] in " t"

    def enter(cell):
        r, c = cell
        if cell != source:
            grid[r][c] = "."
        options = deque(filter(free, [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]))
        log.append({"event": "push", "cell": cell, "options": list(options)})
        return Frame(cell, options)

    stack = [enter(source)]
    while stack:
        top = stack[-1]
        if not top.options:
            stack.pop()
            if stack:
                grid[top.cell[0]][top.cell[1]] = "x"
            log.append({"event": "pop", "cell": top.cell, "resume": stack[-1].cell if stack else None})
            continue
        step = top.options.popleft()
        if step == target:
            log.append({"event": "goal", "cell": step})
            return True
        if free(step):
            stack.append(enter(step))
    return False


def block(items):
    return "[\n" + ",\n".join("    " + json.dumps(i) for i in items) + "\n  ]"


def main():
    grid = read_maze(sys.stdin)
    source, target = endpoints(grid)
    print('{\n  "question": %s,' % block(map("".join, grid)))
    print('  "start": %s,\n  "target": %s,' % (json.dumps(source), json.dumps(target)))
    log = []
    solved = search(grid, source, target, log)
    print('  "steps": %s,' % block(log))
    print('  "solved": %s,' % json.dumps(solved))
    print('  "result": %s\n}' % block(map("".join, grid)))


if __name__ == "__main__":
    main()
