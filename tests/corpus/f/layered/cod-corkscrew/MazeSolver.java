import java.util.Scanner;

/** Maze solver. Linked adjacency lists; the BFS queue is threaded through the vertices. */
public class MazeSolver {
    static class Vertex { int x, y, z, cost = -1; Edge first; Vertex from, behind; char via; }
    static class Edge {
        Vertex to; char label; Edge next;
        Edge(Vertex t, char l, Edge n) { to = t; label = l; next = n; }
    }

    private final Scanner in = new Scanner(System.in);
    private Vertex start, exit;

    private int ask(String prompt) {
        System.out.print(prompt);
        return in.nextInt();
    }

    private void link(Vertex a, Vertex b, String labels) {
        if (b == null) return;
        a.first = new Edge(b, labels.charAt(0), a.first);
        b.first = new Edge(a, labels.charAt(1), b.first);
    }

    private void load() {
        int w = ask("Enter width: "), h = ask("Enter height: "), d = ask("Enter depth: ");
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        Vertex[][][] at = new Vertex[d + 1][h + 1][w + 1];
        for (int z = 1; z <= d; z++)
            for (int y = 1; y <= h; y++) {
                String row;
                do row = in.next(); while (row.length() != w);
                for (int x = 1; x <= w; x++) {
                    char c = row.charAt(x - 1);
                    if (c == 'X') continue;
                    Vertex v = at[z][y][x] = new Vertex();
                    v.x = x; v.y = y; v.z = z;
                    link(v, at[z][y][x - 1], "WE");
                    link(v, at[z][y - 1][x], "NS");
                    link(v, at[z - 1][y][x], "UD");
                    if (c == 'S') start = v;
                    if (c == 'E') exit = v;
                }
            }
    }

    private void solve() {
        System.out.println("Finding Solution...");
        start.cost = 0;
        for (Vertex head = start, tail = start; head != null; head = head.behind)
            for (Edge e = head.first; e != null; e = e.next)
                if (e.to.cost < 0) {
                    e.to.cost = head.cost + 1;
                    e.to.from = head;
                    e.to.via = e.label;
                    tail.behind = e.to;
                    tail = e.to;
                }
        if (exit.cost < 0) {
            System.out.println("Exit not reachable.");
            return;
        }
        StringBuilder path = new StringBuilder();
        for (Vertex v = exit; v != start; v = v.from) path.append(' ').append(v.via);
        System.out.println("Optimal Path Cost: " + exit.cost + "\nOptimal Path:\n" + path.reverse());
    }

    private MazeSolver() {
        load();
        while (true) {
            switch (ask("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n"
                    + "4. Enter new puzzle\n5. Quit\n:> ")) {
                case 1: System.out.println("Not implemented. Use optimal instead."); break;
                case 2: System.out.println("Estimated Cost: " + (Math.abs(start.x - exit.x)
                        + Math.abs(start.y - exit.y) + Math.abs(start.z - exit.z))); break;
                case 3: solve(); break;
                case 4: load(); break;
                case 5: System.out.println("Goodbye!"); return;
            }
        }
    }

    public static void main(String[] args) { new MazeSolver(); }
}
