import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class MazeSolver {
    static char[][] maze;

    public static void main(String[] args) {
        System.out.print("Enter the file name: ");
        try (Scanner f = new Scanner(new File(new Scanner(System.in).nextLine().trim()))) {
            maze = new char[f.nextInt()][f.nextInt()];
            f.nextLine();
            for (char[] row : maze) {
                String line = f.nextLine();
                for (int c = 0; c < row.length; c++) row[c] = c < line.length() ? line.charAt(c) : ' ';
            }
        } catch (FileNotFoundException e) {
            System.out.println("File not found.");
            return;
        }
        Position s = new Position(0, 0), t = new Position(0, 0);
        find(maze, s, t);
        System.out.println();
        print();
        solve(s, t);
        print();
    }

    static void find(char[][] m, Position s, Position t) {
        for (int r = 0; r < m.length; r++)
            for (int c = 0; c < m[r].length; c++) {
                if (m[r][c] == 's') { s.row = r; s.col = c; }
                if (m[r][c] == 't') { t.row = r; t.col = c; }
            }
    }

    static void solve(Position s, Position t) {
        PositionStack stack = new PositionStack();
        stack.push(s);
        while (!stack.isEmpty()) {
            Position p = stack.peek();
            if (p.row == t.row && p.col == t.col) {
                System.out.println("Visit " + p + " => Goal!");
                return;
            }
            if (p.moves == null) {
                p.moves = new MoveList();
                consider(p, -1, 0); consider(p, 0, 1); consider(p, 1, 0); consider(p, 0, -1);
                System.out.println("Visit " + p + " => " + p.moves);
            } else {
                System.out.println("Re-visit " + p + " => " + p.moves);
            }
            if (p.moves.isEmpty()) {
                if (p != s) maze[p.row][p.col] = 'x';
                stack.pop();
                System.out.println("No possible move, " + (stack.isEmpty() ? "cannot backtrack anymore" : "backtrack to " + stack.peek()));
            } else {
                if (p != s) maze[p.row][p.col] = '.';
                stack.push(p.moves.removeFromHead());
                System.out.println("Next move " + stack.peek() + ", updated list: " + p.moves);
            }
        }
        System.out.println("No solution");
    }

    static void consider(Position p, int dr, int dc) {
        int r = p.row + dr, c = p.col + dc;
        if (r >= 0 && c >= 0 && r < maze.length && c < maze[0].length && "#.xs".indexOf(maze[r][c]) < 0)
            p.moves.addToTail(new Position(r, c));
    }

    static void print() {
        System.out.print("  ");
        for (int c = 0; c < maze[0].length; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < maze.length; r++) System.out.println(r + " " + new String(maze[r]));
    }
}
