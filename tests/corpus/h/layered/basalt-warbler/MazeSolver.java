import java.util.*;

/**
 * Assignment 4 - Graphs
 * Reads a maze and solves it with breadth first search.
 */
public class MazeSolver {
    static Scanner in = new Scanner(System.in);
    static ArrayList<ArrayList<int[]>> adj;
    static int start, exit;
    static final String DIRS = "NSEWUD";

    public static void main(String[] args) {
        readPuzzle();
        while (true) {
            System.out.println("1. Solve suboptimally");
            System.out.println("2. Estimate optimal solution cost");
            System.out.println("3. Solve optimally");
            System.out.println("4. Enter new puzzle");
            System.out.println("5. Quit");
            System.out.print(":> ");
            int c = in.nextInt();
            if (c == 1 || c == 2) System.out.println("Not implemented. Use optimal instead.");
            else if (c == 3) solve();
            else if (c == 4) readPuzzle();
            else if (c == 5) break;
        }
        System.out.println("Goodbye!");
    }

    static void readPuzzle() {
        System.out.print("Enter width: ");
        int w = in.nextInt();
        System.out.print("Enter height: ");
        int h = in.nextInt();
        System.out.print("Enter depth: ");
        int d = in.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        String all = "";
        while (all.length() < w * h * d) {
            String row = in.nextLine().trim();
            if (row.length() == w) all += row;
        }
        start = all.indexOf('S');
        exit = all.indexOf('E');
        adj = new ArrayList<>();
        for (int i = 0; i < all.length(); i++) {
            ArrayList<int[]> list = new ArrayList<>();
            adj.add(list);
            if (all.charAt(i) == 'X') continue;
            int x = i % w, y = i / w % h, z = i / (w * h);
            if (y > 0 && all.charAt(i - w) != 'X') list.add(new int[]{i - w, 0});
            if (y < h - 1 && all.charAt(i + w) != 'X') list.add(new int[]{i + w, 1});
            if (x < w - 1 && all.charAt(i + 1) != 'X') list.add(new int[]{i + 1, 2});
            if (x > 0 && all.charAt(i - 1) != 'X') list.add(new int[]{i - 1, 3});
            if (z > 0 && all.charAt(i - w * h) != 'X') list.add(new int[]{i - w * h, 4});
            if (z < d - 1 && all.charAt(i + w * h) != 'X') list.add(new int[]{i + w * h, 5});
        }
    }

    static void solve() {
        System.out.println("Finding Solution...");
        int[] prev = new int[adj.size()];
        int[] how = new int[adj.size()];
        Arrays.fill(prev, -1);
        prev[start] = start;
        Queue<Integer> q = new LinkedList<>();
        q.add(start);
        while (!q.isEmpty()) {
            int u = q.remove();
            for (int[] e : adj.get(u))
                if (prev[e[0]] == -1) {
                    prev[e[0]] = u;
                    how[e[0]] = e[1];
                    q.add(e[0]);
                }
        }
        if (prev[exit] == -1) {
            System.out.println("Exit not reachable.");
            return;
        }
        String path = "";
        int cost = 0;
        for (int v = exit; v != start; v = prev[v]) {
            path = DIRS.charAt(how[v]) + " " + path;
            cost++;
        }
        System.out.println("Optimal Path Cost: " + cost);
        System.out.println("Optimal Path:");
        System.out.println(path);
    }
}
