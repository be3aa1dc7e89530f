import java.util.*;

public class AStarMaze {
    static class Node {
        int x, y, z, g;
        Node parent;
        char move;
        boolean seen;
        Node[] adj = new Node[6];
    }
    static Node start, end;
    static List<Node> nodes = new ArrayList<>();
    static Scanner in = new Scanner(System.in);

    // straight line distance (sqrt is slow so skip it)
    static int h(Node n) {
        int a = n.x - end.x, b = n.y - end.y, c = n.z - end.z;
        return a * a + b * b + c * c;
    }

    static void tie(Node a, Node b, int k) {
        if (b != null) { a.adj[k] = b; b.adj[k + 1] = a; }
    }

    static void input() {
        System.out.print("Enter width: ");
        int W = in.nextInt();
        System.out.print("Enter height: ");
        int H = in.nextInt();
        System.out.print("Enter depth: ");
        int D = in.nextInt();
        System.out.println("Enter maze below. Only rows of width " + W + " will be accepted.");
        nodes.clear();
        Node[][][] grid = new Node[D + 1][H + 1][W + 1];
        for (int z = 1; z <= D; z++) for (int y = 1; y <= H; y++) {
            String l = in.next();
            for (int x = 1; x <= W; x++) {
                char c = l.charAt(x - 1);
                if (c == 'X') continue;
                Node n = new Node();
                n.x = x; n.y = y; n.z = z;
                nodes.add(grid[z][y][x] = n);
                tie(n, grid[z][y - 1][x], 0);
                tie(n, grid[z][y][x - 1], 2);
                tie(n, grid[z - 1][y][x], 4);
                if (c == 'S') start = n; else if (c == 'E') end = n;
            }
        }
    }

    static void astar() {
        System.out.println("Finding Solution...");
        for (Node n : nodes) n.seen = false;
        PriorityQueue<Node> open = new PriorityQueue<>((p, q) -> p.g + h(p) - q.g - h(q));
        start.seen = true;
        open.add(start);
        while (!open.isEmpty() && open.peek() != end) {
            Node n = open.poll();
            for (int k = 0; k < 6; k++) {
                Node o = n.adj[k];
                if (o == null || o.seen) continue;
                o.seen = true; o.g = n.g + 1; o.parent = n; o.move = "NSWEUD".charAt(k);
                open.add(o);
            }
        }
        if (open.isEmpty()) { System.out.println("Exit not reachable."); return; }
        String s = "";
        for (Node n = end; n != start; n = n.parent) s = n.move + " " + s;
        System.out.printf("Optimal Path Cost: %d%nOptimal Path:%n%s%n", end.g, s);
    }

    public static void main(String[] x) {
        input();
        while (true) {
            System.out.print("1. Solve optimally (A*)\n2. Enter new puzzle\n3. Quit\n:> ");
            int c = in.nextInt();
            if (c == 1) astar(); else if (c == 2) input(); else break;
        }
    }
}
