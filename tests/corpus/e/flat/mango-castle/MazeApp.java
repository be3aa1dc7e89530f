import java.io.*;
import java.util.*;

public class MazeApp {
    static void print(char[][] m) {
        System.out.print("   ");
        for (int c = 0; c < m[0].length; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < m.length; r++) System.out.printf("%2d %s%n", r, new String(m[r]));
    }

    static void findEnds(char[][] m, int[] s, int[] t) {
        for (int r = 0; r < m.length; r++)
            for (int c = 0; c < m[r].length; c++) {
                int[] hit = m[r][c] == 's' ? s : m[r][c] == 't' ? t : null;
                if (hit != null) { hit[0] = r; hit[1] = c; }
            }
    }

    public static void main(String[] args) {
        System.out.print("Maze file (with extension): ");
        String name = new Scanner(System.in).nextLine().trim();
        char[][] m;
        try (Scanner f = new Scanner(new File(name))) {
            m = new char[f.nextInt()][f.nextInt()];
            f.nextLine();
            for (char[] row : m) {
                String line = f.hasNextLine() ? f.nextLine() : "";
                for (int c = 0; c < row.length; c++) row[c] = c < line.length() ? line.charAt(c) : ' ';
            }
        } catch (FileNotFoundException e) {
            System.out.println("Cannot open " + name);
            return;
        }
        System.out.println();
        print(m);
        int[] s = new int[2], t = new int[2], d = {-1, 0, 1, 0, -1};
        findEnds(m, s, t);
        VisitStack stack = new VisitStack();
        stack.push(s);
        for (boolean fresh = true; stack.peek() != null; ) {
            VisitStack.Visit v = stack.peek();
            System.out.print((fresh ? "Visit " : "Re-visit ") + MoveList.text(v.cell) + " => ");
            if (Arrays.equals(v.cell, t)) { System.out.println("Goal!"); break; }
            for (int k = 0; fresh && k < 4; k++) {
                int r = v.cell[0] + d[k], c = v.cell[1] + d[k + 1];
                if (r >= 0 && c >= 0 && r < m.length && c < m[0].length && "#.xs".indexOf(m[r][c]) < 0)
                    v.moves.addLast(new int[] {r, c});
            }
            System.out.println(v.moves);
            fresh = !v.moves.isEmpty();
            if (v.cell != s) m[v.cell[0]][v.cell[1]] = fresh ? '.' : 'x';
            if (fresh) {
                stack.push(v.moves.removeFirst());
                System.out.println("Next move " + MoveList.text(stack.peek().cell) + ", updated list: " + v.moves);
            } else {
                stack.pop();
                System.out.println("No possible move, " + (stack.peek() == null
                    ? "cannot backtrack anymore\nNo solution" : "backtrack to " + MoveList.text(stack.peek().cell)));
            }
        }
        print(m);
    }
}
