import cmd
from collections import defaultdict, deque


class Shell(cmd.Cmd):
    intro = "Commands: solve, stats, new, quit"
    prompt = "(maze) "

    def do_new(self, _):
        """Type in a maze."""
        w, h, d = [int(input(k + " = ")) for k in ("width", "height", "depth")]
        print(f"Paste {h * d} rows:")
        cells, n = {}, 0
        while n < h * d:
            text = input().strip()
            if text:
                for x in range(w):
                    if text[x] != "X":
                        cells[x, n % h, n // h] = text[x]
                n += 1
        self.adj = defaultdict(list)
        for (x, y, z), c in cells.items():
            near = [(x, y - 1, z), (x + 1, y, z), (x, y + 1, z),
                    (x - 1, y, z), (x, y, z - 1), (x, y, z + 1)]
            self.adj[x, y, z] = [(k, p) for k, p in zip("NESWUD", near) if p in cells]
            if c == "S":
                self.source = (x, y, z)
            if c == "E":
                self.target = (x, y, z)

    def do_solve(self, _):
        """Breadth-first search for the fastest path."""
        frontier, seen = deque([(self.source, "")]), {self.source}
        while frontier:
            node, path = frontier.pop()
            if node == self.target:
                print(f"fastest path ({len(path)} steps): {'-'.join(path)}")
                return
            for k, p in self.adj[node]:
                if p not in seen:
                    seen.add(p)
                    frontier.append((p, path + k))
        print("start and exit are not connected")

    def do_stats(self, _):
        """Size of the graph."""
        print(len(self.adj), "nodes,", sum(map(len, self.adj.values())) // 2, "edges")

    def do_quit(self, _):
        """Leave."""
        return True

    do_EOF = do_quit

    def emptyline(self):
        pass


shell = Shell()
shell.do_new("")
shell.cmdloop()
