/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 */
package mazeproject;

import java.io.*;
import mazeproject.ds.*;

public class MazeProject {

    class Square {
        final int r, c;
        char ch;
        Chain<Square> moves;
        Square(int r, int c, char ch) { this.r = r; this.c = c; this.ch = ch; }
        void mark(char m) { if (ch != 's') ch = m; }
        public String toString() { return String.format("(%d,%d)", r, c); }
    }

    Square[][] sq;
    Square start, target;

    void load(String file) throws IOException {
        BufferedReader br = new BufferedReader(new FileReader(file));
        String[] p = br.readLine().split(" ");
        sq = new Square[Integer.parseInt(p[0])][Integer.parseInt(p[1])];
        for (int r = 0; r < sq.length; r++) {
            String l = br.readLine();
            for (int c = 0; c < sq[r].length; c++) {
                Square s = sq[r][c] = new Square(r, c, c < l.length() ? l.charAt(c) : ' ');
                if (s.ch == 's') start = s;
                if (s.ch == 't') target = s;
            }
        }
    }

    void draw() {
        System.out.print("\n  ");
        for (Square s : sq[0]) System.out.print(s.c % 10);
        for (Square[] row : sq) {
            System.out.print("\n" + row[0].r + " ");
            for (Square s : row) System.out.print(s.ch);
        }
        System.out.println("\n");
    }

    void visit(Square s) {
        s.moves = new Chain<>();
        int[] d = {-1, 0, 1, 0, -1};
        for (int i = 0; i < 4; i++) {
            int r = s.r + d[i], c = s.c + d[i + 1];
            if (r < 0 || c < 0 || r >= sq.length || c >= sq[0].length) continue;
            if (sq[r][c].ch == ' ' || sq[r][c] == target) s.moves.addLast(sq[r][c]);
        }
        s.mark('.');
        System.out.println("Visit " + s + " => " + s.moves);
    }

    boolean run() {
        ChainStack<Square> st = new ChainStack<>();
        st.push(start);
        visit(start);
        for (;;) {
            if (st.first().moves.empty()) {
                st.pop().mark('x');
                if (st.empty()) return false;
                System.out.println("No possible move, backtrack to " + st.first());
                System.out.println("Re-visit " + st.first() + " => " + st.first().moves);
            } else {
                Square n = st.first().moves.takeFirst();
                System.out.println("Next move " + n + ", updated list: " + st.first().moves);
                if (n == target) return true;
                st.push(n);
                visit(n);
            }
        }
    }

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) throws IOException {
        MazeProject m = new MazeProject();
        m.load("maze.txt");
        m.draw();
        if (m.run()) System.out.println("Visit " + m.target + " => Goal!");
        else System.out.println("No possible move, cannot backtrack anymore\nNo solution");
        m.draw();
    }
}
