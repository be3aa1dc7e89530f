public class MazeSolver {
    static final String[] MAZE = {
        "s#     ",
        " ## ## ",
        " ## ###",
        "       ",
        "### ###",
        "  #   #",
        "#   #  ",
        "t # ## "
    };

    static void print(char[][] m) {
        System.out.print("   ");
        for (int c = 0; c < m[0].length; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < m.length; r++) System.out.printf("%-2d %s%n", r, new String(m[r]));
    }

    static void find(char[][] m, Position s, Position t) {
        for (int r = 0; r < m.length; r++)
            for (int c = 0; c < m[r].length; c++) {
                if (m[r][c] == 's') { s.row = r; s.col = c; }
                if (m[r][c] == 't') { t.row = r; t.col = c; }
            }
    }

    static void visit(char[][] m, Position p, VisitStack stack) {
        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        MoveList list = new MoveList(p);
        for (int i = 0; i < 4; i++) {
            int r = p.row + dr[i], c = p.col + dc[i];
            if (r >= 0 && c >= 0 && r < m.length && c < m[0].length && "#.xs".indexOf(m[r][c]) < 0)
                list.add(new Position(r, c));
        }
        stack.push(list);
        System.out.println("Visit " + p + " => " + list);
    }

    public static void main(String[] args) {
        char[][] m = new char[MAZE.length][];
        for (int i = 0; i < m.length; i++) m[i] = MAZE[i].toCharArray();
        Position s = new Position(0, 0), t = new Position(0, 0);
        find(m, s, t);
        print(m);
        VisitStack stack = new VisitStack();
        visit(m, s, stack);
        while (true) {
            MoveList cur = stack.peek();
            if (cur.at != s) m[cur.at.row][cur.at.col] = cur.isEmpty() ? 'x' : '.';
            if (cur.isEmpty()) {
                stack.pop();
                if (stack.peek() == null) {
                    System.out.println("No possible move, cannot backtrack anymore\nNo solution");
                    break;
                }
                System.out.println("No possible move, backtrack to " + stack.peek().at);
                System.out.println("Re-visit " + stack.peek().at + " => " + stack.peek());
            } else {
                Position n = cur.removeFirst();
                System.out.println("Next move " + n + ", updated list: " + cur);
                if (n.row == t.row && n.col == t.col) {
                    System.out.println("Visit " + n + " => Goal!");
                    break;
                }
                visit(m, n, stack);
            }
        }
        print(m);
    }
}
