import java.util.LinkedList;
import java.util.Scanner;

public class MazeSolver {
    static class Vertex {
        int x, y, z;
        Edge first;
        String trail;
    }

    static class Edge {
        Vertex to;
        char name;
        Edge next;
        Edge(Vertex t, char n, Edge e) { to = t; name = n; next = e; }
    }

    Scanner keys = new Scanner(System.in);
    LinkedList<Vertex> all;
    Vertex start, exit;

    void join(Vertex a, Vertex b, String names) {
        if (b == null) return;
        a.first = new Edge(b, names.charAt(0), a.first);
        b.first = new Edge(a, names.charAt(1), b.first);
    }

    void enter() {
        System.out.print("Enter width: ");
        int w = keys.nextInt();
        System.out.print("Enter height: ");
        int h = keys.nextInt();
        System.out.print("Enter depth: ");
        int d = keys.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        Vertex[][][] at = new Vertex[d + 1][h + 1][w + 1];
        all = new LinkedList<>();
        for (int z = 1; z <= d; z++)
            for (int y = 1; y <= h; y++) {
                String row;
                do row = keys.next(); while (row.length() != w);
                for (int x = 1; x <= w; x++) {
                    char c = row.charAt(x - 1);
                    if (c == 'X') continue;
                    Vertex v = at[z][y][x] = new Vertex();
                    v.x = x; v.y = y; v.z = z;
                    all.add(v);
                    if (c == 'S') start = v;
                    if (c == 'E') exit = v;
                    join(v, at[z][y][x - 1], "WE");
                    join(v, at[z][y - 1][x], "NS");
                    join(v, at[z - 1][y][x], "UD");
                }
            }
    }

    void solve() {
        System.out.println("Finding Solution...");
        for (Vertex v : all) v.trail = null;
        LinkedList<Vertex> q = new LinkedList<>();
        start.trail = "";
        for (Vertex v = start; v != null; v = q.poll())
            for (Edge e = v.first; e != null; e = e.next)
                if (e.to.trail == null) {
                    e.to.trail = v.trail + e.name + " ";
                    q.add(e.to);
                }
        if (exit.trail == null) System.out.println("Exit not reachable.");
        else System.out.println("Optimal Path Cost: " + exit.trail.length() / 2 + "\nOptimal Path:\n" + exit.trail);
    }

    MazeSolver() {
        enter();
        while (true) {
            System.out.print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ");
            switch (keys.nextInt()) {
                case 1: System.out.println("Not implemented. Use optimal instead."); break;
                case 2: System.out.println("Estimate: " + (Math.abs(start.x - exit.x) + Math.abs(start.y - exit.y) + Math.abs(start.z - exit.z))); break;
                case 3: solve(); break;
                case 4: enter(); break;
                case 5: System.out.println("Goodbye!"); return;
            }
        }
    }

    public static void main(String[] args) { new MazeSolver(); }
}
