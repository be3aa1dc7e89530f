import java.util.*;

public class MazeSolver {
    static Scanner in = new Scanner(System.in);
    static List<List<int[]>> adj;
    static int start, exit;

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
        int[] jump = {-w, w, 1, -1, w * h, -w * h};
        for (int i = 0; i < all.length(); i++) {
            adj.add(new ArrayList<>());
            if (all.charAt(i) == 'X') continue;
            int x = i % w, y = i / w % h, z = i / (w * h);
            boolean[] ok = {y > 0, y < h - 1, x < w - 1, x > 0, z < d - 1, z > 0};
            for (int k = 0; k < 6; k++)
                if (ok[k] && all.charAt(i + jump[k]) != 'X') adj.get(i).add(new int[] {i + jump[k], k});
        }
    }

    static void solve() {
        System.out.println("Finding Solution...");
        String[] path = new String[adj.size()];
        Queue<Integer> q = new LinkedList<>();
        path[start] = "";
        q.add(start);
        while (!q.isEmpty() && path[exit] == null) {
            int v = q.remove();
            for (int[] e : adj.get(v))
                if (path[e[0]] == null) {
                    path[e[0]] = path[v] + "NSEWUD".charAt(e[1]) + " ";
                    q.add(e[0]);
                }
        }
        if (path[exit] == null) System.out.println("Exit not reachable.");
        else System.out.println("Optimal Path Cost: " + path[exit].length() / 2 + "\nOptimal Path:\n" + path[exit]);
    }

    public static void main(String[] args) {
        load();
        while (true) {
            System.out.print("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ");
            String c = in.next();
            if (c.equals("1")) solve();
            if (c.equals("2")) load();
            if (c.equals("3")) break;
        }
        System.out.println("Goodbye!");
    }
}
