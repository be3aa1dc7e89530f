import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Map dimensions (W, H, D):");
        int w = sc.nextInt(), h = sc.nextInt(), d = sc.nextInt();
        System.out.println("Map rows:");
        Vertex[][][] at = new Vertex[d][h][w];
        Vertex s = null, e = null;
        for (int l = 0; l < d; l++)
            for (int r = 0; r < h; r++) {
                String text = sc.next();
                for (int c = 0; c < w; c++) {
                    if (text.charAt(c) == 'X') continue;
                    Vertex v = at[l][r][c] = new Vertex(l, r, c);
                    if (l > 0) v.join(at[l - 1][r][c]);
                    if (r > 0) v.join(at[l][r - 1][c]);
                    if (c > 0) v.join(at[l][r][c - 1]);
                    if (text.charAt(c) == 'S') s = v;
                    if (text.charAt(c) == 'E') e = v;
                }
            }
        // searching from the exit means the links already point forwards
        Deque<Vertex> q = new ArrayDeque<>(List.of(e));
        e.seen = true;
        while (!q.isEmpty()) {
            Vertex v = q.poll();
            for (Vertex n : v.neighbours)
                if (!n.seen) {
                    n.seen = true;
                    n.next = v;
                    q.offer(n);
                }
        }
        if (!s.seen) {
            System.out.println("The exit is sealed off from the start.");
            return;
        }
        String rule = "+------+-------+-------+-----+-----+";
        System.out.println(rule + "\n| Step | Move  | Layer | Row | Col |\n" + rule);
        int n = 0;
        for (Vertex v = s; v != e; v = v.next)
            System.out.printf("| %4d | %-5s | %5d | %3d | %3d |%n", ++n, v.headingTo(v.next), v.next.layer, v.next.row, v.next.col);
        System.out.println(rule + "\nMinimum number of steps: " + n);
    }
}
