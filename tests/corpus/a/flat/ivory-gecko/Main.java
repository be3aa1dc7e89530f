import java.util.Scanner;

public class Main {
    static class Node<T> {
        T value; Node<T> next;
        Node(T v, Node<T> n) { value = v; next = n; }
    }

    static class MyList<T> {
        Node<T> head, tail;
        void addLast(T v) {
            Node<T> n = new Node<>(v, null);
            if (head == null) head = n; else tail.next = n;
            tail = n;
        }
        T takeFirst() { T v = head.value; head = head.next; return v; }
    }

    static class MyStack<T> {
        Node<T> top; int size;
        void push(T v) { top = new Node<>(v, top); size++; }
        T pop() { T v = top.value; top = top.next; size--; return v; }
    }

    enum Dir {
        N(-1, 0), E(0, 1), S(1, 0), W(0, -1);
        final int dr, dc;
        Dir(int a, int b) { dr = a; dc = b; }
    }

    static class Spot {
        int r, c; MyList<Dir> open = new MyList<>();
    }

    static char[][] g;
    static MyStack<Spot> stack = new MyStack<>();
    static final String RULE = "+-------+-----+-----+---------+-------+";

    static void row(String op, Spot p) {
        String o = "";
        for (Node<Dir> n = p.open.head; n != null; n = n.next) o += n.value + " ";
        System.out.printf("| %-5s | %3d | %3d | %-8s| %5d |%n", op, p.r, p.c, o, stack.size);
    }

    static void push(int r, int c) {
        Spot p = new Spot();
        p.r = r; p.c = c;
        stack.push(p);
        if (g[r][c] == 't') { row("GOAL", p); return; }
        if (g[r][c] != 's') g[r][c] = '.';
        for (Dir d : Dir.values()) {
            int y = r + d.dr, x = c + d.dc;
            if (y >= 0 && y < g.length && x >= 0 && x < g[0].length && (g[y][x] == ' ' || g[y][x] == 't')) p.open.addLast(d);
        }
        row("PUSH", p);
    }

    static int[] where(char[][] grid, char k) {
        for (int r = 0; r < grid.length; r++) {
            int c = new String(grid[r]).indexOf(k);
            if (c >= 0) return new int[] {r, c};
        }
        return null;
    }

    static void draw(String title) {
        System.out.println("=== " + title + " ===");
        for (char[] line : g) {
            for (char ch : line) System.out.print("[" + ch + "]");
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Paste the maze (first line: rows columns):");
        int rows = in.nextInt(), cols = in.nextInt();
        in.nextLine();
        g = new char[rows][];
        for (int r = 0; r < rows; r++)
            g[r] = String.format("%-" + cols + "s", in.hasNextLine() ? in.nextLine() : "").toCharArray();
        draw("INPUT");
        int[] s = where(g, 's'), t = where(g, 't');
        System.out.println(RULE + "\n| op    | row | col | exits   | stack |\n" + RULE);
        push(s[0], s[1]);
        while (stack.size > 0) {
            Spot p = stack.top.value;
            if (p.r == t[0] && p.c == t[1]) break;
            if (p.open.head != null) {
                Dir d = p.open.takeFirst();
                if (g[p.r + d.dr][p.c + d.dc] != 'x') push(p.r + d.dr, p.c + d.dc);
            } else {
                if (g[p.r][p.c] == '.') g[p.r][p.c] = 'x';
                row("POP", stack.pop());
            }
        }
        System.out.println(RULE);
        draw("OUTPUT");
        System.out.println(stack.size > 0 ? "Status: SOLVED in " + (stack.size - 1) + " moves" : "Status: UNSOLVABLE");
    }
}
