public class MazeSolver {
    static char[][] maze = {
        "s#     ".toCharArray(),
        " ## ## ".toCharArray(),
        " ## ###".toCharArray(),
        "       ".toCharArray(),
        "### ###".toCharArray(),
        "  #   #".toCharArray(),
        "#   #  ".toCharArray(),
        "t # ## ".toCharArray()
    };
    static VisitStack stack = new VisitStack(maze.length * maze[0].length);

    static void print() {
        System.out.print("  ");
        for (int c = 0; c < maze[0].length; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < maze.length; r++) System.out.println(r + " " + new String(maze[r]));
    }

    static void find(char[][] m, MoveList.Pos s, MoveList.Pos t) {
        for (int r = 0; r < m.length; r++)
            for (int c = 0; c < m[r].length; c++) {
                if (m[r][c] == 's') { s.row = r; s.col = c; }
                if (m[r][c] == 't') { t.row = r; t.col = c; }
            }
    }

    static void offer(MoveList l, int r, int c) {
        if (r >= 0 && c >= 0 && r < maze.length && c < maze[r].length && "#.xs".indexOf(maze[r][c]) < 0)
            l.add(new MoveList.Pos(r, c));
    }

    static void visit(MoveList.Pos p) {
        MoveList l = new MoveList();
        offer(l, p.row - 1, p.col);
        offer(l, p.row, p.col + 1);
        offer(l, p.row + 1, p.col);
        offer(l, p.row, p.col - 1);
        if (!stack.isEmpty()) maze[p.row][p.col] = '.';
        stack.push(p, l);
        System.out.println("Visit " + p + " => " + l);
    }

    public static void main(String[] args) {
        MoveList.Pos s = new MoveList.Pos(0, 0), t = new MoveList.Pos(0, 0);
        find(maze, s, t);
        print();
        visit(s);
        while (true) {
            if (stack.moves().isEmpty()) {
                MoveList.Pos dead = stack.pop();
                if (stack.isEmpty()) {
                    System.out.println("No possible move, cannot backtrack anymore\nNo solution");
                    break;
                }
                maze[dead.row][dead.col] = 'x';
                System.out.println("No possible move, backtrack to " + stack.place());
                System.out.println("Re-visit " + stack.place() + " => " + stack.moves());
            } else {
                MoveList.Pos n = stack.moves().removeFirst();
                System.out.println("Next move " + n + ", updated list: " + stack.moves());
                if (n.row == t.row && n.col == t.col) {
                    System.out.println("Visit " + n + " => Goal!");
                    break;
                }
                visit(n);
            }
        }
        print();
    }
}
