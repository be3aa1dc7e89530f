public class MazeSolver {
    static char[][] maze = {
        {'#', 's', '#', '#'},
        {'#', ' ', '#', ' '},
        {'t', ' ', ' ', ' '},
        {'#', ' ', '#', ' '}
    };

    static class Point {
        int row, col;
        Point next;
        Point(int row, int col) { this.row = row; this.col = col; }
        public String toString() { return "(" + row + "," + col + ")"; }
    }

    static class MoveList {
        Point head, tail;
        void add(Point p) {
            if (head == null) head = p; else tail.next = p;
            tail = p;
        }
        Point removeFirst() { Point p = head; head = p.next; return p; }
        public String toString() {
            String s = "{ ";
            for (Point p = head; p != null; p = p.next) s += p + (p.next == null ? " " : ", ");
            return s + "}";
        }
    }

    static class Visit { Point at; MoveList moves = new MoveList(); Visit below; }

    static class VisitStack {
        Visit top;
        void push(Visit v) { v.below = top; top = v; }
        void pop() { top = top.below; }
    }

    static void print() {
        System.out.print("\t");
        for (int c = 0; c < maze[0].length; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < maze.length; r++) System.out.println(r + "\t" + new String(maze[r]));
    }

    static void find(char[][] m, Point s, Point t) {
        for (int r = 0; r < m.length; r++)
            for (int c = 0; c < m[r].length; c++) {
                if (m[r][c] == 's') { s.row = r; s.col = c; }
                if (m[r][c] == 't') { t.row = r; t.col = c; }
            }
    }

    static void mark(Point p, char ch) { if (maze[p.row][p.col] != 's') maze[p.row][p.col] = ch; }

    static void solve(Point p, Point t) {
        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        VisitStack stack = new VisitStack();
        while (p.row != t.row || p.col != t.col) {
            Visit v = new Visit();
            v.at = p;
            for (int d = 0; d < 4; d++) {
                int r = p.row + dr[d], c = p.col + dc[d];
                if (r >= 0 && c >= 0 && r < maze.length && c < maze[r].length && "#.xs".indexOf(maze[r][c]) < 0)
                    v.moves.add(new Point(r, c));
            }
            stack.push(v);
            System.out.println("Visit " + p + " => " + v.moves);
            while (v.moves.head == null) {
                mark(v.at, 'x');
                stack.pop();
                v = stack.top;
                if (v == null) {
                    System.out.println("No possible move, cannot backtrack anymore\nNo solution");
                    return;
                }
                System.out.println("No possible move, backtrack to " + v.at);
                System.out.println("Re-visit " + v.at + " => " + v.moves);
            }
            mark(v.at, '.');
            p = v.moves.removeFirst();
            System.out.println("Next move " + p + ", updated list: " + v.moves);
        }
        System.out.println("Visit " + p + " => Goal!");
    }

    public static void main(String[] args) {
        Point s = new Point(0, 0), t = new Point(0, 0);
        print();
        find(maze, s, t);
        solve(s, t);
        print();
    }
}
