#!/usr/bin/env python3
"""A small shell for layered mazes. I do sysadmin by day, hence the look."""
import cmd
import heapq
from itertools import islice, product

HOPS = dict(N=(0, -1, 0), S=(0, 1, 0), W=(-1, 0, 0), E=(1, 0, 0), U=(0, 0, -1), D=(0, 0, 1))


def nonblank():
    while True:
        yield from input().split()


class Shell(cmd.Cmd):
    intro = "commands: route, guess, load, help, exit"
    prompt = "mazesh$ "

    def preloop(self):
        self.do_load("")

    def emptyline(self):
        pass

    def do_load(self, _):
        """Read width, height, depth and the rows."""
        print("awaiting width, height, depth, rows")
        words = nonblank()
        w, h, d = map(int, islice(words, 3))
        text = "".join(islice(words, h * d))
        spots = [(x, y, z) for z, y, x in product(range(d), range(h), range(w))]
        self.src, self.dst = spots[text.index("S")], spots[text.index("E")]
        self.links = {p: [] for p, ch in zip(spots, text) if ch != "X"}
        for p, (name, delta) in product(self.links, HOPS.items()):
            q = tuple(map(sum, zip(p, delta)))
            if q in self.links:
                self.links[p].append((q, name))
        print(f"ok: {len(self.links)} hosts up, {text.count('X')} down")

    def bound(self, p):
        return sum(abs(a - b) for a, b in zip(p, self.dst))

    def do_guess(self, _):
        """Lower bound on the hop count."""
        print("at least", self.bound(self.src), "hops")

    def do_route(self, _):
        """Shortest route, by A*."""
        heap, via = [(0, 0, self.src, ())], {}
        while heap and self.dst not in via:
            _, g, p, how = heapq.heappop(heap)
            if p not in via:
                via[p] = how
                for q, name in self.links[p]:
                    heapq.heappush(heap, (g + 1 + self.bound(q), g + 1, q, (p, name)))
        print("traceroute to %d.%d.%d (x.y.z)" % self.dst)
        if self.dst not in via:
            print("  * * *  destination unreachable")
            return
        hops, p = [], self.dst
        while via[p]:
            hops.append((via[p][1], p))
            p = via[p][0]
        for i, (name, p) in enumerate(reversed(hops), 1):
            print(f"{i:3}  {name}  " + "%d.%d.%d" % p)
        print(f"trace complete, {len(hops)} hops")

    def do_exit(self, _):
        """Leave."""
        return True

    do_EOF = do_quit = do_exit


Shell().cmdloop()
