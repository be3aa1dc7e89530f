import java.util.Scanner;

/** Layered maze solver: linked adjacency lists and breadth-first search. */
public class MazeSolver {
    private static class Edge {
        Room to; char dir; Edge next;
        Edge(Room t, char d, Edge n) { to = t; dir = d; next = n; }
    }

    private static class Room {
        Edge first;
        Room from, behind; // behind links the queue
        char via;
        int stamp;
    }

    private final Scanner in = new Scanner(System.in);
    private Room start, exit;
    private int run;

    private void connect(Room a, Room b, char ab, char ba) {
        if (b == null) return;
        a.first = new Edge(b, ab, a.first);
        b.first = new Edge(a, ba, b.first);
    }

    private void read() {
        System.out.print("Enter width: ");
        int w = in.nextInt();
        System.out.print("Enter height: ");
        int h = in.nextInt();
        System.out.print("Enter depth: ");
        int d = in.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        Room[][][] r = new Room[d + 1][h + 1][w + 1];
        for (int z = 1; z <= d; z++)
            for (int y = 1; y <= h; y++) {
                String row;
                do row = in.next(); while (row.length() != w);
                for (int x = 1; x <= w; x++) {
                    char c = row.charAt(x - 1);
                    if (c == 'X') continue;
                    Room here = r[z][y][x] = new Room();
                    if (c == 'S') start = here;
                    if (c == 'E') exit = here;
                    connect(here, r[z][y][x - 1], 'W', 'E');
                    connect(here, r[z][y - 1][x], 'N', 'S');
                    connect(here, r[z - 1][y][x], 'U', 'D');
                }
            }
    }

    private void solve(boolean showPath) {
        System.out.println("Finding Solution...");
        start.stamp = ++run;
        start.behind = null;
        Room tail = start;
        for (Room head = start; head != null; head = head.behind)
            for (Edge e = head.first; e != null; e = e.next)
                if (e.to.stamp != run) {
                    e.to.stamp = run;
                    e.to.from = head;
                    e.to.via = e.dir;
                    e.to.behind = null;
                    tail.behind = e.to;
                    tail = e.to;
                }
        if (exit.stamp != run) {
            System.out.println("Exit not reachable.");
            return;
        }
        StringBuilder sb = new StringBuilder();
        for (Room p = exit; p != start; p = p.from) sb.append(' ').append(p.via);
        System.out.println("Optimal Path Cost: " + sb.length() / 2);
        if (showPath) System.out.println("Optimal Path:\n" + sb.reverse());
    }

    public static void main(String[] args) {
        MazeSolver m = new MazeSolver();
        m.read();
        while (true) {
            System.out.print("1. Estimate optimal solution cost\n2. Solve optimally\n3. Enter new puzzle\n4. Quit\n:> ");
            String pick = m.in.next();
            if (pick.equals("4")) break;
            if (pick.equals("3")) m.read();
            if (pick.equals("1") || pick.equals("2")) m.solve(pick.equals("2"));
        }
        System.out.println("Goodbye!");
    }
}
