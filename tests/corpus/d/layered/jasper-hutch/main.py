import cmd

from lattice import Lattice


def nonblank(prompt=""):
    while not (text := input(prompt).strip()):
        pass
    return text


class Shell(cmd.Cmd):
    intro = "Commands: bound, solve, load, help, quit"
    prompt = "(mazesh) "

    def preloop(self):
        self.do_load("")

    def emptyline(self):
        pass

    def do_load(self, _):
        "load: type in a different map"
        w, h, d = (int(nonblank(f"{k} = ")) for k in "WHD")
        self.maze = Lattice(w, h, d, [nonblank() for _ in range(h * d)])
        print(f"loaded, |V| = {len(self.maze.adj)}")

    def do_bound(self, _):
        "bound: Manhattan lower bound on the cost"
        print("at least", sum(abs(a - b) for a, b in zip(self.maze.source, self.maze.target)))

    def do_solve(self, _):
        "solve: print a shortest route"
        moves = self.maze.route()
        if moves is None:
            print("start and exit lie in different components")
        else:
            print(f"{''.join(moves)}  (length {len(moves)})")

    def do_quit(self, _):
        "quit: leave"
        return True

    do_EOF = do_quit


Shell().cmdloop()
