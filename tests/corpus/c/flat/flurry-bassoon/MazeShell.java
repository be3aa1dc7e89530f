import java.io.*;
import java.util.Scanner;

// I last programmed in 1988, in Lisp. It may show.
public class MazeShell {
    static class Square {
        final int row, col;
        Cons<Square> untried;
        Square(int row, int col) { this.row = row; this.col = col; }
        public String toString() { return "(" + row + " " + col + ")"; }
    }

    static char[][] grid;

    static void load(String name) throws IOException {
        try (BufferedReader r = new BufferedReader(new FileReader(name))) {
            Scanner first = new Scanner(r.readLine());
            char[][] g = new char[first.nextInt()][first.nextInt()];
            for (char[] row : g) {
                String s = r.readLine();
                for (int c = 0; c < row.length; c++) row[c] = s != null && c < s.length() ? s.charAt(c) : ' ';
            }
            grid = g;
        }
    }

    static void print(String tag, char[][] g) {
        System.out.print("(" + tag);
        for (char[] row : g) System.out.print("\n  \"" + new String(row) + "\"");
        System.out.println(")");
    }

    static Square position(char[][] g, char c) {
        int row = 0;
        while (new String(g[row]).indexOf(c) < 0) row++;
        return new Square(row, new String(g[row]).indexOf(c));
    }

    static Cons<Square> maybe(char[][] g, int r, int c, Cons<Square> rest) {
        boolean open = r >= 0 && r < g.length && c >= 0 && c < g[0].length && (g[r][c] == ' ' || g[r][c] == 't');
        return open ? new Cons<>(new Square(r, c), rest) : rest;
    }

    static void solve() {
        char[][] g = new char[grid.length][];
        for (int i = 0; i < g.length; i++) g[i] = grid[i].clone();
        print("question", g);
        Square next = position(g, 's'), goal = position(g, 't');
        Cons<Square> stack = null;
        while (next != null && (next.row != goal.row || next.col != goal.col)) {
            int r = next.row, c = next.col;
            if (stack != null) g[r][c] = '.';
            next.untried = maybe(g, r - 1, c, maybe(g, r, c + 1, maybe(g, r + 1, c, maybe(g, r, c - 1, null))));
            System.out.println("(visit " + next + " " + Cons.show(next.untried) + ")");
            stack = new Cons<>(next, stack);
            while (stack.first.untried == null && stack.rest != null) {
                g[stack.first.row][stack.first.col] = 'x';
                stack = stack.rest;
                System.out.println("(retreat-to " + stack.first + " " + Cons.show(stack.first.untried) + ")");
            }
            Cons<Square> u = stack.first.untried;
            next = u == null ? null : u.first;
            if (u != null) stack.first.untried = u.rest;
        }
        System.out.println(next == null ? "(no-solution)" : "(goal " + next + ")");
        print("result", g);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Commands: load FILE, show, solve, quit\nmaze> ");
        while (in.hasNext()) {
            String word = in.next();
            if (word.equals("quit")) break;
            if (word.equals("load")) {
                try { load(in.next()); System.out.println("ok"); }
                catch (IOException | RuntimeException e) { System.out.println("cannot read that"); }
            } else if (!word.equals("show") && !word.equals("solve")) System.out.println("load FILE, show, solve or quit, please");
            else if (grid == null) System.out.println("load a file first");
            else if (word.equals("show")) print("maze", grid);
            else solve();
            System.out.print("maze> ");
        }
    }
}
