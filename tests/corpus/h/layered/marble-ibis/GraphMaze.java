import java.util.*;

public class GraphMaze {
    static int w, h, d;
    static TreeMap<Integer, TreeMap<Integer, String>> graph = new TreeMap<>();

    static int key(int layer, int row, int col) {
        return layer * w * w + row * w + col;
    }

    static void edge(int a, int b, String ab, String ba) {
        graph.computeIfAbsent(a, k -> new TreeMap<>()).put(b, ab);
        graph.computeIfAbsent(b, k -> new TreeMap<>()).put(a, ba);
    }

    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        System.out.print("Enter width: ");
        w = stdin.nextInt();
        System.out.print("Enter height: ");
        h = stdin.nextInt();
        System.out.print("Enter depth: ");
        d = stdin.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        String[][] m = new String[d][h];
        int from = 0, to = 0;
        for (int l = 0; l < d; l++) {
            for (int r = 0; r < h; r++) {
                m[l][r] = stdin.next();
                for (int c = 0; c < w; c++) {
                    char ch = m[l][r].charAt(c);
                    if (ch == 'X') continue;
                    int me = key(l, r, c);
                    graph.putIfAbsent(me, new TreeMap<>());
                    if (ch == 'S') from = me;
                    if (ch == 'E') to = me;
                    if (c > 0 && m[l][r].charAt(c - 1) != 'X') edge(me, key(l, r, c - 1), "W", "E");
                    if (r > 0 && m[l][r - 1].charAt(c) != 'X') edge(me, key(l, r - 1, c), "N", "S");
                    if (l > 0 && m[l - 1][r].charAt(c) != 'X') edge(me, key(l - 1, r, c), "U", "D");
                }
            }
        }
        System.out.println("Finding Solution...");
        Map<Integer, Integer> came = new HashMap<>();
        came.put(from, from);
        LinkedList<Integer> todo = new LinkedList<>();
        todo.add(from);
        while (todo.size() != 0) {
            int u = todo.removeFirst();
            for (int v : graph.get(u).keySet())
                if (!came.containsKey(v)) { came.put(v, u); todo.addLast(v); }
        }
        if (came.get(to) == null) {
            System.out.println("Exit not reachable.");
        } else {
            List<String> moves = new ArrayList<>();
            for (int v = to; v != from; v = came.get(v)) moves.add(graph.get(came.get(v)).get(v));
            Collections.reverse(moves);
            System.out.println("Optimal Path Cost: " + moves.size());
            System.out.println("Optimal Path:");
            System.out.println(String.join(" ", moves));
        }
    }
}
