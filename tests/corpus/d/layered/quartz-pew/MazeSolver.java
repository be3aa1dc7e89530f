import java.util.Scanner;

/** Linked adjacency lists. The BFS queue is threaded through the vertices. */
public class MazeSolver {
    static class Edge {
        Vertex to; char label; Edge next;
        Edge(Vertex t, char l, Edge n) { to = t; label = l; next = n; }
    }
    static class Vertex { Edge first; Vertex behind, parent; char via; int stamp; }

    private final Scanner in = new Scanner(System.in);
    private Vertex start, exit;
    private int round;

    private void join(Vertex a, Vertex b, char ab, char ba) {
        if (b == null) return;
        a.first = new Edge(b, ab, a.first);
        b.first = new Edge(a, ba, b.first);
    }

    private int ask(String what) {
        System.out.print("Enter " + what + ": ");
        return in.nextInt();
    }

    private void load() {
        int w = ask("width"), h = ask("height"), d = ask("depth");
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        Vertex[][][] made = new Vertex[d + 1][h + 1][w + 1];
        for (int z = 1; z <= d; z++)
            for (int y = 1; y <= h; y++) {
                String row;
                do row = in.next(); while (row.length() != w);
                for (int x = 1; x <= w; x++) {
                    char c = row.charAt(x - 1);
                    if (c == 'X') continue;
                    Vertex v = made[z][y][x] = new Vertex();
                    if (c == 'S') start = v;
                    if (c == 'E') exit = v;
                    join(v, made[z][y][x - 1], 'W', 'E');
                    join(v, made[z][y - 1][x], 'N', 'S');
                    join(v, made[z - 1][y][x], 'U', 'D');
                }
            }
    }

    private void solve() {
        System.out.println("Finding Solution...");
        start.stamp = ++round;
        start.behind = null;
        Vertex tail = start;
        for (Vertex v = start; v != null; v = v.behind)
            for (Edge e = v.first; e != null; e = e.next)
                if (e.to.stamp != round) {
                    tail.behind = e.to;
                    tail = e.to;
                    tail.stamp = round; tail.parent = v; tail.via = e.label; tail.behind = null;
                }
        if (exit.stamp != round) {
            System.out.println("Exit not reachable.");
            return;
        }
        StringBuilder sb = new StringBuilder();
        for (Vertex v = exit; v != start; v = v.parent) sb.append(' ').append(v.via);
        System.out.println("Optimal Path Cost: " + sb.length() / 2);
        System.out.println("Optimal Path:\n" + sb.reverse());
    }

    public static void main(String[] args) {
        MazeSolver m = new MazeSolver();
        m.load();
        while (true) {
            System.out.print("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ");
            String c = m.in.next();
            if (c.equals("1")) m.solve();
            else if (c.equals("2")) m.load();
            else if (c.equals("3")) break;
        }
        System.out.println("Goodbye!");
    }
}
