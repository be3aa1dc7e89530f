import cmd


class Ring:
    """Circular doubly linked list with a sentinel."""

    def __init__(self, value=None):
        self.value, self.prev, self.next = value, self, self

    def __bool__(self):
        return self.next is not self

    def __iter__(self):
        node = self.next
        while node is not self:
            yield node.value
            node = node.next

    def append(self, value):
        node = Ring(value)
        node.prev, node.next = self.prev, self
        self.prev.next = node
        self.prev = node

    def unlink(self):
        self.prev.next, self.next.prev = self.next, self.prev
        return self.value


class Stack:
    def __init__(self):
        self.ring = Ring()

    def push(self, value):
        self.ring.append(value)

    def pop(self):
        return self.ring.prev.unlink()


class Shell(cmd.Cmd):
    intro = "mazesh 0.3 -- commands: load <file>, solve, quit"
    prompt = "maze> "
    text = None

    def do_load(self, name):
        """load <file>: read a maze"""
        try:
            with open(name or input("file name: ")) as f:
                rows, cols = map(int, f.readline().split())
                self.text = [f.readline().rstrip("\n").ljust(cols) for _ in range(rows)]
            print(f"ok, {rows} by {cols}")
        except (OSError, ValueError) as err:
            print("cannot load:", err)

    def do_solve(self, _):
        """solve: run depth first search on the loaded maze"""
        if not self.text:
            print("load a maze first")
            return
        grid = [list(line) for line in self.text]
        print("question", *self.text, sep="\n")
        where = {ch: (r, c) for r, row in enumerate(grid) for c, ch in enumerate(row)}
        print("from %d:%d to %d:%d" % (where["s"] + where["t"]))
        stack, at, todo = Stack(), where["s"], None
        while at != where["t"]:
            r, c = at
            verb = "resume"
            if todo is None:
                verb, todo = "arrive", Ring()
                for p, q in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                    if 0 <= p < len(grid) and 0 <= q < len(grid[p]) and grid[p][q] in " t":
                        todo.append((p, q))
            print(f"{verb} {r}:{c}  todo <{' '.join('%d:%d' % m for m in todo)}>")
            if at != where["s"]:
                grid[r][c] = "." if todo else "x"
            if todo:
                stack.push((at, todo))
                at, todo = todo.next.unlink(), None
            elif stack.ring:
                at, todo = stack.pop()
            else:
                print("stack exhausted, unsolvable")
                break
        else:
            print("arrive %d:%d  solved" % at)
        print("answer", *map("".join, grid), sep="\n")

    def do_quit(self, _):
        """quit: leave"""
        return True

    do_EOF = do_quit

    def emptyline(self):
        pass


Shell().cmdloop()
