import java.util.*;

public class Main {
    static int W, H, D, src, dst;
    static int[][] adj; // array based adjacency list, 6 slots, -1 = nothing
    static String[] NAME = {"N", "E", "S", "W", "U", "D"};
    static Scanner sc = new Scanner(System.in);

    static int manhattan(int a) {
        return Math.abs(a % W - dst % W) + Math.abs(a / W % H - dst / W % H) + Math.abs(a / W / H - dst / W / H);
    }

    static void enter() {
        System.out.print("Enter width: ");  W = sc.nextInt();
        System.out.print("Enter height: "); H = sc.nextInt();
        System.out.print("Enter depth: ");  D = sc.nextInt();
        System.out.println("Enter maze below. Only rows of width " + W + " will be accepted.");
        String m = "";
        for (int i = 0; i < H * D; ) {
            String r = sc.next();
            if (r.length() == W) { m += r; i++; }
        }
        src = m.indexOf("S"); dst = m.indexOf("E");
        adj = new int[m.length()][];
        for (int i = 0; i < adj.length; i++) {
            adj[i] = new int[] { i / W % H > 0 ? i - W : -1, i % W < W - 1 ? i + 1 : -1,
                i / W % H < H - 1 ? i + W : -1, i % W > 0 ? i - 1 : -1, i - W * H, i + W * H };
            for (int k = 0; k < 6; k++)
                if (adj[i][k] < 0 || adj[i][k] >= adj.length || m.charAt(adj[i][k]) == 'X') adj[i][k] = -1;
        }
    }

    // gWeight 0 is greedy, 1 is A*
    static void search(int gWeight, String label) {
        System.out.println("Finding Solution...");
        int[] from = new int[adj.length], mv = new int[adj.length];
        boolean[] closed = new boolean[adj.length];
        PriorityQueue<int[]> open = new PriorityQueue<>(Comparator.comparingInt(t -> gWeight * t[1] + manhattan(t[0])));
        open.add(new int[] {src, 0, -1, 0});
        while (!open.isEmpty()) {
            int[] t = open.poll();
            if (closed[t[0]]) continue;
            closed[t[0]] = true; from[t[0]] = t[2]; mv[t[0]] = t[3];
            if (t[0] == dst) {
                StringBuilder sb = new StringBuilder();
                for (int v = dst; v != src; v = from[v]) sb.insert(0, NAME[mv[v]] + " ");
                System.out.println(label + " Path Cost: " + t[1]);
                System.out.println(label + " Path:");
                System.out.println(sb.toString().trim());
                return;
            }
            for (int k = 0; k < 6; k++)
                if (adj[t[0]][k] >= 0) open.add(new int[] {adj[t[0]][k], t[1] + 1, t[0], k});
        }
        System.out.println("Exit not reachable.");
    }

    public static void main(String[] args) {
        enter();
        while (true) {
            System.out.println("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit");
            System.out.print(":> ");
            switch (sc.next()) {
                case "1" -> search(0, "Suboptimal");
                case "2" -> System.out.println("Estimated Cost: " + manhattan(src));
                case "3" -> search(1, "Optimal");
                case "4" -> enter();
                case "5" -> { System.out.println("Goodbye!"); return; }
                default -> System.out.println("?");
            }
        }
    }
}
