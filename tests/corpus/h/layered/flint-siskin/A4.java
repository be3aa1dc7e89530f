import java.util.*;

public class A4 {
    static int w, h, d, n, S, E;
    static byte[][] A;

    static void read(Scanner in) {
        System.out.print("Enter width: "); w = in.nextInt();
        System.out.print("Enter height: "); h = in.nextInt();
        System.out.print("Enter depth: "); d = in.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        n = w * h * d;
        String z = "";
        while (z.length() < n) z = z.concat(in.next());
        S = z.indexOf('S'); E = z.indexOf('E');
        A = new byte[n][n];
        for (int i = 0; i < n; i++) {
            int[] tries = {i + 1, i + w, i + w * h};
            for (int j : tries) {
                if (j >= n || z.charAt(i) == 'X' || z.charAt(j) == 'X') continue;
                int apart = Math.abs(i % w - j % w) + Math.abs(i / w % h - j / w % h) + Math.abs(i / (w * h) - j / (w * h));
                if (apart == 1) A[i][j] = A[j][i] = 1;
            }
        }
        //printMatrix();
    }

    static void printMatrix() {
        for (byte[] r : A) System.out.println(Arrays.toString(r));
    }

    static void dijkstra() {
        int[] dist = new int[n], pred = new int[n];
        boolean[] known = new boolean[n];
        Arrays.fill(dist, 999999);
        dist[S] = 0;
        long t0 = System.currentTimeMillis();
        while (true) {
            int u = -1;
            for (int i = 0; i < n; i++) if (!known[i] && dist[i] < 999999 && (u < 0 || dist[i] < dist[u])) u = i;
            if (u < 0) break;
            known[u] = true;
            for (int v = 0; v < n; v++) if (A[u][v] == 1 && dist[u] + 1 < dist[v]) { dist[v] = dist[u] + 1; pred[v] = u; }
        }
        if (!known[E]) System.out.println("Exit not reachable.");
        else {
            LinkedList<Character> p = new LinkedList<>();
            for (int v = E; v != S; v = pred[v]) {
                int u = pred[v];
                if (u / (w * h) != v / (w * h)) p.push(v > u ? 'D' : 'U');
                else if (u / w != v / w) p.push(v > u ? 'S' : 'N');
                else p.push(v > u ? 'E' : 'W');
            }
            System.out.println("Optimal Path Cost: " + dist[E]);
            System.out.println("Optimal Path: " + p);
        }
        System.out.println("(took " + (System.currentTimeMillis() - t0) + " ms)");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        read(in);
        while (true) {
            System.out.println("-------- MENU --------");
            System.out.println("[S] Solve optimally");
            System.out.println("[N] New puzzle");
            System.out.println("[Q] Quit");
            char c = in.next().toUpperCase().charAt(0);
            if (c == 'S') dijkstra();
            if (c == 'N') read(in);
            if (c == 'Q') break;
        }
    }
}
