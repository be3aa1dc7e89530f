import java.util.*;

/** A* over an adjacency list, with a Manhattan heuristic. */
public class Navigator {
    record Cell(int x, int y, int z) {
        int manhattan(Cell o) { return Math.abs(x - o.x) + Math.abs(y - o.y) + Math.abs(z - o.z); }
    }
    enum Dir {
        North(0, -1, 0), East(1, 0, 0), South(0, 1, 0), West(-1, 0, 0), Up(0, 0, -1), Down(0, 0, 1);
        final int x, y, z;
        Dir(int x, int y, int z) { this.x = x; this.y = y; this.z = z; }
    }
    record Edge(Dir dir, Cell to) {}
    record Trail(Cell at, int cost, Dir last, Trail before) {}

    static final Scanner IN = new Scanner(System.in);
    static Map<Cell, List<Edge>> graph;
    static Cell start, goal;

    static int ask(String what) { System.out.print(what + " of the maze: "); return IN.nextInt(); }

    static void load() {
        int w = ask("Width"), h = ask("Height"), d = ask("Depth");
        System.out.println("Rows, top layer first:");
        graph = new HashMap<>();
        for (int i = 0; i < h * d; i++) {
            String row = IN.next();
            for (int x = 0; x < w; x++) {
                Cell c = new Cell(x, i % h, i / h);
                if (row.charAt(x) != 'X') graph.put(c, new ArrayList<>());
                if (row.charAt(x) == 'S') start = c;
                if (row.charAt(x) == 'E') goal = c;
            }
        }
        graph.forEach((c, edges) -> {
            for (Dir k : Dir.values()) {
                Cell n = new Cell(c.x + k.x, c.y + k.y, c.z + k.z);
                if (graph.containsKey(n)) edges.add(new Edge(k, n));
            }
        });
        System.out.println("Loaded " + graph.size() + " vertices.");
    }

    static void route() {
        PriorityQueue<Trail> open = new PriorityQueue<>(Comparator.comparingInt((Trail t) -> t.cost + t.at.manhattan(goal)));
        Set<Cell> closed = new HashSet<>();
        open.add(new Trail(start, 0, null, null));
        while (!open.isEmpty()) {
            Trail t = open.poll();
            if (!closed.add(t.at)) continue;
            if (t.at.equals(goal)) {
                Deque<String> words = new ArrayDeque<>();
                for (Trail p = t; p.before != null; p = p.before) words.push(p.last.name());
                System.out.println("A* expanded " + closed.size() + " vertices.\nBest route: " + String.join(" -> ", words) + "\nTotal cost: " + t.cost);
                return;
            }
            for (Edge e : graph.get(t.at)) open.add(new Trail(e.to, t.cost + 1, e.dir, t));
        }
        System.out.println("No valid path exists.");
    }

    public static void main(String[] args) {
        while (true) {
            System.out.print("+---------------------+\n| (L) Load a maze     |\n| (G) Guess the cost  |\n| (F) Find best route |\n| (Q) Quit            |\n+---------------------+\n> ");
            if (!IN.hasNext()) return;
            String c = IN.next().toUpperCase();
            if (c.equals("Q")) return;
            if (c.equals("L")) load();
            else if (!c.equals("G") && !c.equals("F")) System.out.println("Pick L, G, F or Q.");
            else if (graph == null) System.out.println("Load a maze first.");
            else if (c.equals("G")) System.out.println("At least " + start.manhattan(goal) + " (Manhattan distance).");
            else route();
        }
    }
}
