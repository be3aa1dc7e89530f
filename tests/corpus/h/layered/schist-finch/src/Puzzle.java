import java.util.*;

public class Puzzle {
    class Tile {
        char c;
        String route;
        List<Tile> next = new ArrayList<>();
        String dirs = "";
        void to(Tile t, char dir) { if (t.c != 'X') { next.add(t); dirs += dir; } }
    }
    List<Tile> tiles = new ArrayList<>();

    Puzzle(Scanner s) {
        System.out.print("Enter width: ");
        int w = s.nextInt();
        System.out.print("Enter height: ");
        int h = s.nextInt();
        System.out.print("Enter depth: ");
        int d = s.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        while (tiles.size() < w * h * d) {
            String line = s.nextLine().strip();
            if (line.length() != w) continue;
            for (char c : line.toCharArray()) { Tile t = new Tile(); t.c = c; tiles.add(t); }
        }
        int i = 0;
        for (int z = 0; z < d; z++)
            for (int y = 0; y < h; y++)
                for (int x = 0; x < w; x++, i++) {
                    Tile t = tiles.get(i);
                    if (y >= 1) t.to(tiles.get(i - w), 'N');
                    if (y + 1 < h) t.to(tiles.get(i + w), 'S');
                    if (x + 1 < w) t.to(tiles.get(i + 1), 'E');
                    if (x >= 1) t.to(tiles.get(i - 1), 'W');
                    if (z == 1) t.to(tiles.get(i - w * h), 'U');
                    if (z == 0 && d > 1) t.to(tiles.get(i + w * h), 'D');
                }
    }

    String best() {
        Queue<Tile> q = new ArrayDeque<>();
        for (Tile t : tiles) {
            t.route = null;
            if (t.c == 'S') { t.route = ""; q.add(t); }
        }
        while (!q.isEmpty()) {
            Tile t = q.poll();
            if (t.c == 'E') return t.route;
            for (int i = 0; i < t.next.size(); i++) {
                Tile n = t.next.get(i);
                if (n.route == null) { n.route = t.route + t.dirs.charAt(i); q.add(n); }
            }
        }
        return null;
    }
}
