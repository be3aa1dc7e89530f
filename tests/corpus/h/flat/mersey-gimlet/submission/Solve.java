import java.io.*;
import java.util.Scanner;

public class Solve {
    static char[][] M = new char[30][30];
    static int nr, nc;

    static class IntList {
        int val; IntList nx;
        static IntList add(IntList l, int v) {
            if (l == null) { l = new IntList(); l.val = v; } else l.nx = add(l.nx, v);
            return l;
        }
    }
    static class Stk {
        int cell; IntList mv; Stk prev;
        Stk(int cell, Stk prev) { this.cell = cell; this.prev = prev; }
    }

    static String c(int v) { return "(" + v / 30 + "," + v % 30 + ")"; }
    static String l(IntList x) { String s = "{"; for (; x != null; x = x.nx) s += " " + c(x.val) + (x.nx == null ? "" : ","); return s + " }"; }
    static void o(String s) { System.out.println(s); }

    static void pm() {
        o("  " + "012345678901234567890123456789".substring(0, nc));
        for (int i = 0; i < nr; i++) o(i % 10 + " " + new String(M[i], 0, nc));
    }

    static Stk push(Stk s, int v) {
        s = new Stk(v, s);
        for (int k = 0; k < 4; k++) {
            int i = v / 30 + (k == 0 ? -1 : k == 2 ? 1 : 0), j = v % 30 + (k == 1 ? 1 : k == 3 ? -1 : 0);
            if (i >= 0 && j >= 0 && i < nr && j < nc && (M[i][j] == ' ' || M[i][j] == 't')) s.mv = IntList.add(s.mv, i * 30 + j);
        }
        o("Visit " + c(v) + " => " + l(s.mv));
        return s;
    }

    public static void main(String[] args) throws FileNotFoundException {
        if (args.length < 1) { o("give me the maze file, e.g. java Solve maze.txt"); System.exit(1); }
        Scanner f = new Scanner(new File(args[0]));
        nr = f.nextInt(); nc = f.nextInt(); f.nextLine();
        int S = -1, T = -1;
        for (int i = 0; i < nr; i++) {
            String x = f.nextLine();
            System.err.println("read line " + i + " len " + x.length());
            for (int j = 0; j < nc; j++) {
                M[i][j] = j < x.length() ? x.charAt(j) : ' ';
                if (M[i][j] == 's') S = i * 30 + j;
                if (M[i][j] == 't') T = i * 30 + j;
            }
        }
        pm();
        Stk s = push(null, S);
        while (s != null) {
            if (s.cell != S) M[s.cell / 30][s.cell % 30] = s.mv == null ? 'x' : '.';
            if (s.mv == null) {
                s = s.prev;
                if (s == null) { o("No possible move, cannot backtrack anymore"); o("No solution"); }
                else { o("No possible move, backtrack to " + c(s.cell)); o("Re-visit " + c(s.cell) + " => " + l(s.mv)); }
            } else {
                int v = s.mv.val;
                s.mv = s.mv.nx;
                o("Next move " + c(v) + ", updated list: " + l(s.mv));
                if (v == T) { o("Visit " + c(v) + " => Goal!"); break; }
                s = push(s, v);
            }
        }
        pm();
    }
}
