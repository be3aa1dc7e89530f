import java.util.*;

public class Main {
    static int w, h, d;
    static Vector<Integer>[] adj;

    static String move(int from, int to) {
        int diff = to - from;
        if (diff == 1) return "E";
        if (diff == -1) return "W";
        if (diff == w) return "S";
        if (diff == -w) return "N";
        return diff > 0 ? "D" : "U";
    }

    static void edge(char[] m, int a, int b) {
        if (m[a] != 'X' && m[b] != 'X') {
            adj[a].add(b);
            adj[b].add(a);
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.err.println("waiting for W, H, D and the rows");
        w = sc.nextInt(); h = sc.nextInt(); d = sc.nextInt();
        char[] m = new char[w * h * d];
        for (int r = 0; r < h * d; r++) sc.next().getChars(0, w, m, r * w);
        adj = new Vector[m.length];
        for (int i = 0; i < m.length; i++) adj[i] = new Vector<>();
        int s = 0, e = 0;
        for (int i = 0; i < m.length; i++) {
            if (m[i] == 'S') s = i;
            if (m[i] == 'E') e = i;
            if (i % w < w - 1) edge(m, i, i + 1);
            if (i % (w * h) < w * (h - 1)) edge(m, i, i + w);
            if (i + w * h < m.length) edge(m, i, i + w * h);
        }
        int[] prev = new int[m.length], q = new int[m.length];
        Arrays.fill(prev, -1);
        int head = 0, tail = 0;
        q[tail++] = prev[s] = s;
        while (head < tail) {
            int u = q[head++];
            for (int v : adj[u])
                if (prev[v] < 0) { prev[v] = u; q[tail++] = v; }
        }
        System.out.printf("<maze width=\"%d\" height=\"%d\" depth=\"%d\">%n", w, h, d);
        if (prev[e] < 0) {
            System.out.println("  <error>No valid path exists</error>");
        } else {
            List<String> out = new ArrayList<>();
            for (int v = e; v != s; v = prev[v]) out.add(0, move(prev[v], v));
            System.out.println("  <cost>" + out.size() + "</cost>");
            System.out.println("  <path>" + String.join(",", out) + "</path>");
        }
        System.out.println("</maze>");
    }
}
