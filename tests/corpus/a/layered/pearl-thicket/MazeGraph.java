public class MazeGraph {
    private final int[][] list; // up to six neighbours each, -1 if none
    private final int start, exit;

    MazeGraph(String s, int w, int h) {
        int n = s.length(), area = w * h;
        start = s.indexOf('S');
        exit = s.indexOf('E');
        list = new int[n][];
        for (int i = 0; i < n; i++) {
            list[i] = new int[] {
                i % area >= w ? i - w : -1, i % area < area - w ? i + w : -1,
                i % w < w - 1 ? i + 1 : -1, i % w > 0 ? i - 1 : -1,
                i >= area ? i - area : -1, i + area < n ? i + area : -1};
            for (int k = 0; k < 6; k++)
                if (list[i][k] >= 0 && (s.charAt(i) == 'X' || s.charAt(list[i][k]) == 'X')) list[i][k] = -1;
        }
    }

    void report() {
        long t = System.nanoTime();
        int[] dist = new int[list.length];
        java.util.Arrays.fill(dist, 999999);
        dist[exit] = 0;
        for (boolean changed = true; changed; ) { // Bellman-Ford
            changed = false;
            for (int i = 0; i < list.length; i++)
                for (int j : list[i])
                    if (j >= 0 && dist[j] + 1 < dist[i]) { dist[i] = dist[j] + 1; changed = true; }
        }
        if (dist[start] == 999999) System.out.println("Unfortunately you are trapped!");
        else {
            System.out.println("You can escape in " + dist[start] + " step(s). Follow these directions:");
            for (int v = start, count = 1; v != exit; count++) {
                int k = 0;
                while (list[v][k] < 0 || dist[list[v][k]] != dist[v] - 1) k++;
                v = list[v][k];
                System.out.print("NSEWUD".charAt(k) + (v == exit ? "\n" : count % 10 == 0 ? ",\n" : ", "));
            }
        }
        System.out.println("(search took " + (System.nanoTime() - t) / 1000000 + " ms)");
    }
}
