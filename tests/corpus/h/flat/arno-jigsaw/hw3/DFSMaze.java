package hw3;

import java.util.ArrayList;
import java.util.List;

public class DFSMaze {
    //private static String LAYOUT = "#s##/# ##/# ##/#t##";
    //private static String LAYOUT = "#s##/# ##/# ##/###t";
    private static String LAYOUT = "#s##/# # /t   /# # ";

    private static class Frame {
        int r, c;
        List<Frame> moves = new ArrayList<>();
        Frame(int r, int c) { this.r = r; this.c = c; }
        @Override public String toString() { return "<" + r + "," + c + ">"; }
    }

    private static class LinkedStack<E> {
        private class N { E e; N down; }
        private N top;
        int size;
        void push(E e) { N n = new N(); n.e = e; n.down = top; top = n; size++; }
        E pop() { E e = top.e; top = top.down; size--; return e; }
        E peek() { return top.e; }
    }

    public static void main(String... args) {
        String[] parts = LAYOUT.split("/");
        char[][] m = new char[parts.length][];
        Frame s = null, t = null;
        for (int i = 0; i < m.length; i++) {
            m[i] = parts[i].toCharArray();
            for (int j = 0; j < m[i].length; j++) {
                if (m[i][j] == 's') s = new Frame(i, j);
                if (m[i][j] == 't') t = new Frame(i, j);
            }
        }
        paint("QUESTION", m);
        System.out.println("s at " + s + ", t at " + t);
        LinkedStack<Frame> stack = new LinkedStack<>();
        Frame f = s;
        do {
            if (f.r == t.r && f.c == t.c) { System.out.println("VISIT " + f + " : GOAL"); break; }
            for (int[] d : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int r = f.r + d[0], c = f.c + d[1];
                if (r >= 0 && r < m.length && c >= 0 && c < m[r].length && (m[r][c] == ' ' || m[r][c] == 't')) f.moves.add(new Frame(r, c));
            }
            stack.push(f);
            if (f != s) m[f.r][f.c] = '.';
            System.out.println("VISIT " + f + " : " + f.moves + "   stack size=" + stack.size);
            while (stack.size > 0 && stack.peek().moves.isEmpty()) {
                f = stack.pop();
                if (f == s) { System.out.println("NO SOLUTION"); break; }
                m[f.r][f.c] = 'x';
                System.out.println("BACKTRACK to " + stack.peek() + " : " + stack.peek().moves);
            }
            if (stack.size > 0) f = stack.peek().moves.remove(0);
        } while (stack.size > 0);
        paint("RESULT", m);
    }

    private static void paint(String t, char[][] m) {
        System.out.println("[" + t + "]");
        for (char[] r : m) System.out.println(r);
    }
}
