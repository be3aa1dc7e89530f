import java.util.*;
import java.io.*;

class Step
{
    int row, col;
    Step next;      // next possible move
    Step options;   // my own possible moves
    Step(int r, int c) { row = r; col = c; }
    String name() { return "(" + row + "," + col + ")"; }
    void addOption(Step s)
    {
        if (options == null) { options = s; return; }
        Step p = options;
        while (p.next != null) p = p.next;
        p.next = s;
    }
    String list()
    {
        String t = "{ ";
        for (Step p = options; p != null; p = p.next) t = t + p.name() + " ";
        return t + "}";
    }
}

public class Maze
{
    static char m[][];
    static int R, C;

    static void display()
    {
        for (int i = -1; i < R; i++)
        {
            System.out.print(i < 0 ? "  " : i + " ");
            for (int j = 0; j < C; j++) System.out.print(i < 0 ? "" + j % 10 : "" + m[i][j]);
            System.out.println();
        }
    }

    static boolean ok(int r, int c) { return r >= 0 && r < R && c >= 0 && c < C && (m[r][c] == ' ' || m[r][c] == 't'); }

    public static void main(String a[]) throws IOException
    {
        Scanner kb = new Scanner(System.in);
        System.out.println("Welcome to Maze Solver!");
        System.out.println("Maze file name?");
        Scanner in = new Scanner(new File(kb.next()));
        R = in.nextInt(); C = in.nextInt(); in.nextLine();
        m = new char[R][C];
        Step s = null, t = null;
        for (int i = 0; i < R; i++)
        {
            String line = in.nextLine().trim();
            Arrays.fill(m[i], ' ');
            for (int j = 0; j < line.length(); j++)
            {
                m[i][j] = line.charAt(j);
                if (m[i][j] == 's') s = new Step(i, j);
                if (m[i][j] == 't') t = new Step(i, j);
            }
        }
        display();
        Stack<Step> st = new Stack<>();
        Step cur = s;
        while (cur != null && !cur.name().equals(t.name()))
        {
            int r = cur.row, c = cur.col;
            if (ok(r - 1, c)) cur.addOption(new Step(r - 1, c));
            if (ok(r, c + 1)) cur.addOption(new Step(r, c + 1));
            if (ok(r + 1, c)) cur.addOption(new Step(r + 1, c));
            if (ok(r, c - 1)) cur.addOption(new Step(r, c - 1));
            System.out.println("Visit " + cur.name() + " => " + cur.list());
            while (cur.options == null && !st.empty())
            {
                m[cur.row][cur.col] = 'x';
                cur = st.pop();
                System.out.println("No possible move, backtrack to " + cur.name());
                System.out.println("Re-visit " + cur.name() + " => " + cur.list());
            }
            Step n = cur.options;
            if (n != null)
            {
                if (cur != s) m[cur.row][cur.col] = '.';
                cur.options = n.next;
                System.out.println("Next move " + n.name() + ", updated list: " + cur.list());
                st.push(cur);
            }
            cur = n;
        }
        if (cur == null) System.out.println("No possible move, cannot backtrack anymore\nNo solution");
        else System.out.println("Visit " + cur.name() + " => Goal!");
        display();
    }
}
