import cmd

from graph import Graph


class Shell(cmd.Cmd):
    intro = "Commands: solve, info, load, quit"
    prompt = "(maze) "

    def preloop(self):
        self.do_load("")

    def emptyline(self):
        pass

    def do_load(self, _):
        """Type in a new maze."""
        _w, h, d = (int(input(label + " = ")) for label in "WHD")
        layers = []
        for _z in range(d):
            first = input().strip()
            while not first:
                first = input().strip()
            layers.append([first] + [input().strip() for _y in range(h - 1)])
        self.graph = Graph(layers)
        print("loaded.")

    def do_info(self, _):
        """Show the size of the graph."""
        print(len(self.graph.vertices), "vertices")

    def do_solve(self, _):
        """Find the fastest route."""
        moves = self.graph.shortest()
        if moves is None:
            print("unsolvable: the exit is cut off from the start")
        else:
            print(f"{'-'.join(moves)}  [{len(moves)} moves]")

    def do_quit(self, _):
        """Leave."""
        return True

    do_EOF = do_quit


if __name__ == "__main__":
    Shell().cmdloop()
