import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

    static String line() throws IOException {
        String s;
        do s = br.readLine().trim(); while (s.isEmpty());
        return s;
    }

    public static void main(String[] args) throws IOException {
        int w = Integer.parseInt(line()), h = Integer.parseInt(line()), d = Integer.parseInt(line());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < h * d; i++) sb.append(line());
        int n = sb.length(), edges = 0;
        System.out.printf("[INFO] parsed map %dx%dx%d%n", w, h, d);
        List<Map<Character, Integer>> adj = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            Map<Character, Integer> out = new TreeMap<>();
            if (sb.charAt(i) != 'X') {
                if (i % w > 0) out.put('W', i - 1);
                if (i % w < w - 1) out.put('E', i + 1);
                if (i / w % h > 0) out.put('N', i - w);
                if (i / w % h < h - 1) out.put('S', i + w);
                if (i >= w * h) out.put('U', i - w * h);
                if (i + w * h < n) out.put('D', i + w * h);
                out.values().removeIf(j -> sb.charAt(j) == 'X');
            }
            edges += out.size();
            adj.add(out);
        }
        System.out.printf("[INFO] graph built: %d vertices, %d edges%n", n, edges / 2);
        long t0 = System.nanoTime();
        int s = sb.indexOf("S"), e = sb.indexOf("E");
        int[] dist = new int[n], prev = new int[n];
        char[] via = new char[n];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[s] = 0;
        PriorityQueue<int[]> pq = new PriorityQueue<>(Comparator.comparingInt(a -> a[0]));
        pq.add(new int[] {0, s});
        while (!pq.isEmpty()) {
            int v = pq.poll()[1];
            for (Map.Entry<Character, Integer> edge : adj.get(v).entrySet()) {
                int u = edge.getValue();
                if (dist[v] + 1 >= dist[u]) continue;
                dist[u] = dist[v] + 1;
                prev[u] = v;
                via[u] = edge.getKey();
                pq.add(new int[] {dist[u], u});
            }
        }
        System.out.printf("[INFO] dijkstra finished in %d us%n", (System.nanoTime() - t0) / 1000);
        if (dist[e] == Integer.MAX_VALUE) {
            System.out.println("[WARN] exit is unreachable");
            return;
        }
        StringBuilder route = new StringBuilder();
        for (int v = e; v != s; v = prev[v]) route.append(via[v]);
        System.out.println("[DONE] distance=" + dist[e] + " route=" + route.reverse());
    }
}
