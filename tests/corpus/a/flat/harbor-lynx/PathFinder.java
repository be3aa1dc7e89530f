import java.io.*;
import java.util.*;

public class PathFinder {
    static int rows, cols;
    static char[][] map;

    static class Move {
        int r, c; Move link;
        Move(int r, int c, Move link) { this.r = r; this.c = c; this.link = link; }
    }

    static class State {
        int r, c; Move pending;
        State(int r, int c) {
            this.r = r; this.c = c;
            int[][] reversed = {{r, c - 1}, {r + 1, c}, {r, c + 1}, {r - 1, c}};
            for (int[] p : reversed)
                if (p[0] >= 0 && p[0] < rows && p[1] >= 0 && p[1] < cols && " t".indexOf(map[p[0]][p[1]]) >= 0)
                    pending = new Move(p[0], p[1], pending);
        }
        public String toString() {
            StringJoiner j = new StringJoiner(" -> ", "[" + r + "][" + c + "] pending: ", "");
            for (Move m = pending; m != null; m = m.link) j.add("[" + m.r + "][" + m.c + "]");
            return j.add("null").toString();
        }
    }

    static void log(String s) { System.out.println("[INFO] " + s); }

    static void dump() { for (char[] r : map) System.out.println("    " + String.valueOf(r)); }

    static void load(String file) throws IOException {
        try (BufferedReader in = new BufferedReader(new FileReader(file))) {
            String header = in.readLine();
            rows = header.charAt(0) - '0';
            cols = header.charAt(2) - '0';
            map = new char[rows][cols];
            for (char[] r : map) {
                Arrays.fill(r, ' ');
                String line = in.readLine();
                if (line != null) line.getChars(0, Math.min(cols, line.length()), r, 0);
            }
        }
    }

    static void scan(char[][] m, int[] s, int[] t) {
        for (int i = 0; i < rows * cols; i++) {
            char ch = m[i / cols][i % cols];
            int[] hit = ch == 's' ? s : ch == 't' ? t : null;
            if (hit != null) { hit[0] = i / cols; hit[1] = i % cols; }
        }
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 0) { System.err.println("Usage: java PathFinder <file>"); return; }
        load(args[0]);
        log("loaded " + rows + "x" + cols + " maze");
        dump();
        int[] s = new int[2], t = new int[2];
        scan(map, s, t);
        Stack<State> st = new Stack<>();
        log("expand " + st.push(new State(s[0], s[1])));
        while (!st.isEmpty()) {
            State top = st.peek();
            Move m = top.pending;
            if (m == null) {
                st.pop();
                if (st.isEmpty()) break;
                map[top.r][top.c] = 'x';
                log("unwind " + st.peek());
                continue;
            }
            top.pending = m.link;
            if (m.r == t[0] && m.c == t[1]) { log("target hit at [" + m.r + "][" + m.c + "]"); break; }
            map[m.r][m.c] = '.';
            log("expand " + st.push(new State(m.r, m.c)));
        }
        if (st.isEmpty()) System.out.println("[WARN] search exhausted, no route");
        log("final state");
        dump();
    }
}
