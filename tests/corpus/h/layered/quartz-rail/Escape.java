import java.util.*;

public class Escape {
    public static void main(String[] args) {
        // no prompts, reads exactly the format in the assignment
        Scanner f = new Scanner(System.in);
        int W = f.nextInt(), H = f.nextInt(), D = f.nextInt();
        char[][][] m = new char[D][H][];
        int[][][] dist = new int[D][H][W];
        int[] dz = {0, 0, 0, 0, -1, 1}, dy = {-1, 1, 0, 0, 0, 0}, dx = {0, 0, 1, -1, 0, 0};
        int[][][] last = new int[D][H][W];
        Queue<int[]> q = new LinkedList<>();
        for (int z = 0; z < D; z++)
            for (int y = 0; y < H; y++) {
                String s = f.next();
                m[z][y] = s.toCharArray();
                if (s.contains("S")) q.add(new int[]{z, y, s.indexOf('S')});
            }
        while (!q.isEmpty()) {
            int[] c = q.remove();
            for (int k = 0; k < 6; k++) {
                int z = c[0] + dz[k], y = c[1] + dy[k], x = c[2] + dx[k];
                if (z < 0 || y < 0 || x < 0 || z == D || y == H || x == W) continue;
                if (m[z][y][x] != 'O' && m[z][y][x] != 'E') continue;
                dist[z][y][x] = dist[c[0]][c[1]][c[2]] + 1;
                last[z][y][x] = k;
                if (m[z][y][x] == 'E') {
                    System.out.println("Escaped in " + dist[z][y][x] + " moves (optimal)");
                    String p = "";
                    while (m[z][y][x] != 'S') {
                        int b = last[z][y][x];
                        p = "NSEWUD".charAt(b) + " " + p;
                        z -= dz[b]; y -= dy[b]; x -= dx[b];
                    }
                    System.out.println(p);
                    return;
                }
                m[z][y][x] = '.';
                q.add(new int[]{z, y, x});
            }
        }
        System.out.println("Trapped! No path to the exit.");
    }
}
