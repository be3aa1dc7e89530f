import java.util.*;

// paste the maze in the console (first line = rows cols)
class Main {
    static Scanner in = new Scanner(System.in);
    static char[][] b;   // has an extra wall all around so no bound check
    static int n, m;

    static class Node {
        int i, j;
        LinkedList<Node> adj = new LinkedList<>();
        Node(int i, int j) { this.i = i; this.j = j; }
        public String toString() { return "(" + (i - 1) + ", " + (j - 1) + ")"; }
    }

    static void dump() {
        for (int i = 1; i <= n; i++) System.out.println((i - 1) + ": " + new String(b[i], 1, m));
        System.out.println();
    }

    public static void main(String[] z) {
        n = in.nextInt(); m = in.nextInt(); in.nextLine();
        b = new char[n + 2][m + 2];
        for (char[] r : b) Arrays.fill(r, '#');
        Node s = null, t = null;
        for (int i = 1; i <= n; i++) {
            String l = in.nextLine();
            for (int j = 1; j <= m; j++) {
                b[i][j] = j <= l.length() ? l.charAt(j - 1) : ' ';
                if (b[i][j] == 's') s = new Node(i, j);
                else if (b[i][j] == 't') t = new Node(i, j);
            }
        }
        dump();
        System.out.println("start " + s + " target " + t);
        ArrayDeque<Node> st = new ArrayDeque<>();
        Node v = s;
        while (true) {
            if (v != null) {
                if (v.i == t.i && v.j == t.j) { System.out.println("Visit " + v + " => Goal!"); break; }
                for (Node u : Arrays.asList(new Node(v.i - 1, v.j), new Node(v.i, v.j + 1), new Node(v.i + 1, v.j), new Node(v.i, v.j - 1)))
                    if (b[u.i][u.j] == ' ' || b[u.i][u.j] == 't') v.adj.add(u);
                System.out.println("Visit " + v + " => " + v.adj);
                if (v != s) b[v.i][v.j] = '.';
                st.push(v);
            }
            v = st.peek().adj.pollFirst();
            if (v != null) { System.out.println("Next move " + v + ", updated list: " + st.peek().adj); continue; }
            Node d = st.pop();
            if (d == s) { System.out.println("No possible move, cannot backtrack anymore. No solution"); break; }
            b[d.i][d.j] = 'x';
            System.out.println("No possible move, backtrack to " + st.peek());
            System.out.println("Re-visit " + st.peek() + " => " + st.peek().adj);
        }
        System.out.println();
        dump();
    }
}
