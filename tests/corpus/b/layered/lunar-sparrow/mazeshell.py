import cmd
from collections import deque


class Shell(cmd.Cmd):
    intro = "Commands: solve, stats, load, quit"
    prompt = "(maze) "

    def preloop(self):
        self.do_load("")

    def do_load(self, _):
        """Read a maze."""
        w, h, d = int(input("W? ")), int(input("H? ")), int(input("D? "))
        text = ""
        while len(text) < w * h * d:
            text += input().strip()
        self.src, self.dst = text.index("S"), text.index("E")
        self.adj = [[] for _ in text]
        for i, ch in enumerate(text):
            ahead = ((i % w < w - 1, 1, "ew"), (i // w % h < h - 1, w, "sn"), (i // (w * h) < d - 1, w * h, "du"))
            for inside, jump, names in ahead:
                if inside and ch != "X" and text[i + jump] != "X":
                    self.adj[i].append((i + jump, names[0]))
                    self.adj[i + jump].append((i, names[1]))

    def do_stats(self, _):
        """Size of the graph."""
        print(len(self.adj), "vertices,", sum(map(len, self.adj)) // 2, "edges")

    def do_solve(self, _):
        """Print the shortest path."""
        frontier, seen = deque([(self.src, "")]), {self.src}
        while frontier:
            v, trail = frontier.pop()
            if v == self.dst:
                print(f"shortest = {len(trail)}")
                print("via", " > ".join(trail))
                return
            for u, name in self.adj[v]:
                if u not in seen:
                    seen.add(u)
                    frontier.append((u, trail + name))
        print("unsolvable")

    def do_quit(self, _):
        """Leave."""
        return True

    do_EOF = do_quit


Shell().cmdloop()
