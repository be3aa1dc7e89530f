import java.util.*;

public class Labyrinth {
    private final List<List<Integer>> edges = new ArrayList<>();
    private final List<int[]> where = new ArrayList<>();
    private int start, exit;

    Labyrinth(Scanner in) {
        System.out.print("Maze width: ");
        int w = in.nextInt();
        System.out.print("Maze height: ");
        int h = in.nextInt();
        System.out.print("Maze depth: ");
        int d = in.nextInt();
        System.out.println("Type in the " + h * d + " rows:");
        int[][][] id = new int[d][h][w];
        for (int z = 0; z < d; z++)
            for (int y = 0; y < h; y++) {
                char[] r = in.next().toUpperCase().toCharArray();
                for (int x = 0; x < w; x++) {
                    id[z][y][x] = -1;
                    if (r[x] == 'X') continue;
                    int me = id[z][y][x] = edges.size();
                    edges.add(new ArrayList<>());
                    where.add(new int[]{x, y, z});
                    if (r[x] == 'S') start = me;
                    if (r[x] == 'E') exit = me;
                    if (x != 0) link(me, id[z][y][x - 1]);
                    if (y != 0) link(me, id[z][y - 1][x]);
                    if (z != 0) link(me, id[z - 1][y][x]);
                }
            }
        System.out.println("Graph built with " + edges.size() + " verticies.");
    }

    private void link(int a, int b) {
        if (b >= 0) { edges.get(a).add(b); edges.get(b).add(a); }
    }

    // search backwards from the exit so I dont need to reverse anything
    void solve() {
        int[] dist = new int[edges.size()], next = new int[edges.size()];
        Arrays.fill(dist, -1);
        dist[exit] = 0;
        Queue<Integer> q = new ArrayDeque<>(List.of(exit));
        while (!q.isEmpty()) {
            int u = q.poll();
            for (int v : edges.get(u)) if (dist[v] < 0) { dist[v] = dist[u] + 1; next[v] = u; q.add(v); }
        }
        if (dist[start] < 0) { System.out.println("This maze is unsolvable."); return; }
        System.out.println("Best path found! Length: " + dist[start]);
        int n = 1;
        for (int u = start; u != exit; u = next[u]) {
            int[] a = where.get(u), b = where.get(next[u]);
            String s = b[0] > a[0] ? "east" : b[0] < a[0] ? "west" : b[1] > a[1] ? "south" : b[1] < a[1] ? "north" : b[2] > a[2] ? "down" : "up";
            System.out.println("  Step " + n++ + ": go " + s);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do {
            new Labyrinth(in).solve();
            System.out.print("Another maze? (y/n) ");
        } while (in.next().toLowerCase().startsWith("y"));
    }
}
