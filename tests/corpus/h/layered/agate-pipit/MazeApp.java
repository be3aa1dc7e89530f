import java.util.*;

public class MazeApp {
    record P(int z, int y, int x) {}
    record Arc(P to, char dir) {}

    static Map<P, List<Arc>> g;
    static P start, exit;

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        System.out.println("Welcome to the Maze Solver!");
        while (true) {
            System.out.println();
            System.out.println("1 - Enter a maze");
            System.out.println("2 - Find shortest path");
            System.out.println("0 - Exit");
            System.out.print("Your choice: ");
            int c = in.nextInt();
            if (c == 0) break;
            if (c == 1) load(in);
            if (c == 2) {
                if (g == null) System.out.println("You need to enter a maze first!");
                else go();
            }
        }
    }

    static void load(Scanner in) {
        System.out.print("Width: ");
        int w = in.nextInt();
        System.out.print("Height: ");
        int h = in.nextInt();
        System.out.print("Depth: ");
        int d = in.nextInt();
        System.out.println("Maze rows:");
        g = new HashMap<>();
        for (int i = 0; i < h * d; i++) {
            var row = in.next();
            for (int x = 0; x < w; x++) {
                var p = new P(i / h, i % h, x);
                if (row.charAt(x) != 'X') g.put(p, new ArrayList<>());
                if (row.charAt(x) == 'S') start = p;
                if (row.charAt(x) == 'E') exit = p;
            }
        }
        for (P p : g.keySet()) {
            for (Arc a : List.of(new Arc(new P(p.z, p.y - 1, p.x), 'N'), new Arc(new P(p.z, p.y + 1, p.x), 'S'),
                    new Arc(new P(p.z, p.y, p.x + 1), 'E'), new Arc(new P(p.z, p.y, p.x - 1), 'W'),
                    new Arc(new P(p.z - 1, p.y, p.x), 'U'), new Arc(new P(p.z + 1, p.y, p.x), 'D')))
                if (g.containsKey(a.to)) g.get(p).add(a);
        }
        System.out.println("Maze loaded.");
    }

    static void go() {
        var back = new HashMap<P, Arc>();
        back.put(start, null);
        List<P> level = List.of(start);
        int steps = 0;
        while (!level.isEmpty() && !back.containsKey(exit)) {
            var next = new ArrayList<P>();
            for (P p : level)
                for (Arc a : g.get(p))
                    if (!back.containsKey(a.to)) { back.put(a.to, new Arc(p, a.dir)); next.add(a.to); }
            level = next;
            steps++;
        }
        if (!back.containsKey(exit)) { System.out.println("There is no valid path."); return; }
        var out = new LinkedList<String>();
        for (Arc a = back.get(exit); a != null; a = back.get(a.to)) out.addFirst("" + a.dir);
        System.out.println("Shortest path: " + String.join(" -> ", out));
        System.out.println("Number of steps: " + steps);
    }
}
