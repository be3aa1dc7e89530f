import java.util.*;

public class MazeSolver {
    static Scanner in = new Scanner(System.in);
    static List<List<int[]>> adj;
    static int start, exit;
    static final int[] DX = {0, 0, 1, -1, 0, 0}, DY = {-1, 1, 0, 0, 0, 0}, DZ = {0, 0, 0, 0, 1, -1};
    static final String NAMES = "NSEWUD";

    static void load() {
        System.out.print("Enter width: ");
        int w = in.nextInt();
        System.out.print("Enter height: ");
        int h = in.nextInt();
        System.out.print("Enter depth: ");
        int d = in.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        StringBuilder all = new StringBuilder();
        while (all.length() < w * h * d) {
            String row = in.next();
            if (row.length() == w) all.append(row);
        }
        start = all.indexOf("S");
        exit = all.indexOf("E");
        adj = new ArrayList<>();
        for (int i = 0; i < all.length(); i++) {
            adj.add(new ArrayList<>());
            if (all.charAt(i) == 'X') continue;
            for (int k = 0; k < 6; k++) {
                int x = i % w + DX[k], y = i / w % h + DY[k], z = i / (w * h) + DZ[k];
                if (x < 0 || y < 0 || z < 0 || x >= w || y >= h || z >= d) continue;
                int j = (z * h + y) * w + x;
                if (all.charAt(j) != 'X') adj.get(i).add(new int[] {j, k});
            }
        }
    }

    static void solve() {
        System.out.println("Finding Solution...");
        String[] path = new String[adj.size()];
        Queue<Integer> q = new LinkedList<>();
        path[start] = "";
        q.add(start);
        while (!q.isEmpty()) {
            int v = q.remove();
            for (int[] e : adj.get(v))
                if (path[e[0]] == null) {
                    path[e[0]] = path[v] + NAMES.charAt(e[1]) + " ";
                    q.add(e[0]);
                }
        }
        if (path[exit] == null) System.out.println("Exit not reachable.");
        else System.out.println("Optimal Path Cost: " + path[exit].length() / 2 + "\nOptimal Path:\n" + path[exit]);
    }

    public static void main(String[] args) {
        load();
        while (true) {
            System.out.print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ");
            int c = in.nextInt();
            if (c == 5) break;
            if (c == 4) load();
            else if (c == 3) solve();
            else System.out.println("Not implemented. Use optimal instead.");
        }
        System.out.println("Goodbye!");
    }
}
