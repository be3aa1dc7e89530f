import java.io.*;
import java.util.*;

public class Assign4 {
    static class Link {
        int to; char dir; Link next;
        Link(int t, char d, Link n) { to = t; dir = d; next = n; }
    }

    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static int w, h, d;

    static String line() throws IOException {
        String s = br.readLine().trim();
        return s.isEmpty() ? line() : s;
    }

    static int id(int x, int y, int z) { return z * w * h + y * h + x; }

    public static void main(String[] args) throws IOException {
        System.out.print("Width? ");  w = Integer.parseInt(line());
        System.out.print("Height? "); h = Integer.parseInt(line());
        System.out.print("Depth? ");  d = Integer.parseInt(line());
        System.out.println("Maze?");
        char[][][] m = new char[d][h][];
        for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) m[z][y] = line().toCharArray();

        Link[] g = new Link[30000];
        int s = 0, e = 0;
        for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) {
            if (m[z][y][x] == 'X') continue;
            int v = id(x, y, z);
            if (m[z][y][x] == 'S') s = v;
            if (m[z][y][x] == 'E') e = v;
            if (y > 0 && m[z][y - 1][x] != 'X') g[v] = new Link(id(x, y - 1, z), 'N', g[v]);
            if (y < h - 1 && m[z][y + 1][x] != 'X') g[v] = new Link(id(x, y + 1, z), 'S', g[v]);
            if (x > 0 && m[z][y][x - 1] != 'X') g[v] = new Link(id(x - 1, y, z), 'W', g[v]);
            if (x < w - 1 && m[z][y][x + 1] != 'X') g[v] = new Link(id(x + 1, y, z), 'E', g[v]);
            if (z > 0 && m[z - 1][y][x] != 'X') g[v] = new Link(id(x, y, z - 1), 'U', g[v]);
            if (z < d - 1 && m[z + 1][y][x] != 'X') g[v] = new Link(id(x, y, z + 1), 'D', g[v]);
        }

        Link[] from = new Link[g.length];
        from[s] = new Link(s, ' ', null);
        ArrayDeque<Integer> q = new ArrayDeque<>();
        q.add(s);
        while (!q.isEmpty()) {
            int v = q.poll();
            for (Link l = g[v]; l != null; l = l.next)
                if (from[l.to] == null) { from[l.to] = new Link(v, l.dir, null); q.add(l.to); }
        }
        if (from[e] == null) { System.out.println("No solution."); return; }
        LinkedList<Character> ans = new LinkedList<>();
        for (int v = e; v != s; v = from[v].to) ans.push(from[v].dir);
        System.out.println("Directions = " + ans);
        System.out.println("Distance = " + ans.size());
    }
}
