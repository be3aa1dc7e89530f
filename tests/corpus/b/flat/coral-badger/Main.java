import java.util.Scanner;

public class Main {
    static int n, m;
    static char[][] a;

    static class Node {
        int r, c;
        Node link, options;
        Node(int r, int c, Node link) { this.r = r; this.c = c; this.link = link; }
    }

    static Node top;

    static void push(int r, int c) {
        top = new Node(r, c, top);
        int[][] backwards = {{r, c - 1}, {r + 1, c}, {r, c + 1}, {r - 1, c}};
        for (int[] p : backwards)
            if (valid(p[0], p[1])) top.options = new Node(p[0], p[1], top.options);
        System.out.print("PUSH " + r + " " + c + " | options:");
        for (Node o = top.options; o != null; o = o.link) System.out.print(" " + o.r + "," + o.c);
        System.out.println();
    }

    static Node pop() {
        Node old = top;
        top = top.link;
        System.out.println("POP  " + old.r + " " + old.c);
        return old;
    }

    static boolean valid(int r, int c) {
        if (r < 0 || r >= n) return false;
        if (c < 0 || c >= n) return false;
        return a[r][c] == ' ' || a[r][c] == 't';
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Paste the maze (size line first):");
        n = sc.nextInt();
        m = sc.nextInt();
        sc.nextLine();
        a = new char[n][m];
        int sr = 0, scol = 0, tr = 0, tc = 0;
        for (int i = 0; i < n; i++) {
            String line = sc.hasNextLine() ? sc.nextLine() : "";
            for (int j = 0; j < m; j++) {
                a[i][j] = j < line.length() ? line.charAt(j) : ' ';
                if (a[i][j] == 's') { sr = i; scol = j; }
                if (a[i][j] == 't') { tr = i; tc = j; }
            }
        }
        System.out.println("You entered a " + n + " x " + m + " maze:");
        for (char[] row : a) System.out.println(row);
        System.out.println("From " + sr + "," + scol + " to " + tr + "," + tc);
        push(sr, scol);
        while (top != null) {
            Node o = top.options;
            if (o == null) {
                Node old = pop();
                if (top != null) a[old.r][old.c] = 'x';
                continue;
            }
            top.options = o.link;
            if (o.r == tr && o.c == tc) break;
            if (a[o.r][o.c] == ' ') {
                a[o.r][o.c] = '.';
                push(o.r, o.c);
            }
        }
        System.out.println(top == null ? "NO PATH" : "FOUND " + tr + " " + tc);
        for (char[] row : a) System.out.println(row);
    }
}
