import cmd
from mazegraph import MazeGraph


class Shell(cmd.Cmd):
    prompt = "(maze) "

    def preloop(self):
        self.do_load("")
        print("Commands: solve, info, load, quit")

    def emptyline(self):
        pass

    def do_load(self, _):
        """enter a different maze"""
        w, h, d = (int(input(label + " = ")) for label in "WHD")
        rows = []
        while len(rows) < h * d:
            rows += input("| ").split()
        self.maze = MazeGraph(rows, h)
        print(f"loaded {w}x{h}x{d}")

    def do_info(self, _):
        """size of the graph"""
        print(len(self.maze.adj), "vertices")

    def do_solve(self, _):
        """shortest route by A*"""
        moves = self.maze.astar()
        if moves is None:
            print("A* exhausted the open set: E is cut off from S")
        else:
            print(f"best route [{len(moves)} moves]: {'-'.join(moves)}")

    def do_quit(self, _):
        """leave"""
        return True

    do_EOF = do_quit


if __name__ == "__main__":
    Shell().cmdloop()
