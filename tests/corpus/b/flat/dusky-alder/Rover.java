import java.util.ArrayList;

// The maze solver as a planetary rover reporting home
public class Rover {
    static String[] terrain = {
        "s    #",
        "# ####",
        "#   # ",
        "# #  t"
    };
    static char[][] map;

    static class Waypoint {
        int r, c;
        ArrayList<int[]> routes = new ArrayList<>();
        Waypoint previous;
    }

    static Waypoint top;

    static void push(int r, int c) {
        Waypoint w = new Waypoint();
        w.r = r;
        w.c = c;
        w.previous = top;
        top = w;
        String seen = "";
        int[][] scan = {{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}};
        for (int[] p : scan) {
            if (p[0] < 0 || p[1] < 0 || p[0] >= map.length || p[1] >= map[0].length) continue;
            if (map[p[0]][p[1]] == ' ' || map[p[0]][p[1]] == 't') {
                w.routes.add(p);
                seen += " R" + p[0] + "C" + p[1];
            }
        }
        if (map[r][c] != 's') map[r][c] = w.routes.isEmpty() ? 'x' : '.';
        radio("Arrived R" + r + "C" + c + ". Clear ground:" + (seen.isEmpty() ? " none" : seen));
    }

    static void pop() {
        top = top.previous;
        if (top != null) radio("Blocked. Reversing to R" + top.r + "C" + top.c);
    }

    static void radio(String text) { System.out.println("ROVER> " + text + ". Over."); }

    static void photo(String caption) {
        System.out.println("((( " + caption + " )))");
        for (char[] row : map) System.out.println("    " + new String(row));
    }

    static int[] find(char c) {
        for (int r = 0; r < terrain.length; r++)
            if (terrain[r].indexOf(c) != -1) return new int[] {r, terrain[r].indexOf(c)};
        return null;
    }

    public static void main(String[] args) {
        map = new char[terrain.length][];
        for (int r = 0; r < map.length; r++) map[r] = terrain[r].toCharArray();
        photo("ORBITAL PHOTO BEFORE THE DRIVE");
        int[] s = find('s'), t = find('t');
        radio("Landed R" + s[0] + "C" + s[1] + ", heading for R" + t[0] + "C" + t[1]);
        push(s[0], s[1]);
        while (top != null) {
            if (top.routes.isEmpty()) { pop(); continue; }
            int[] p = top.routes.remove(0);
            if (p[0] == t[0] && p[1] == t[1]) break;
            if (map[p[0]][p[1]] == ' ') push(p[0], p[1]);
        }
        radio(top == null ? "Mission failed, no route exists" : "Arrived R" + t[0] + "C" + t[1] + ". Target reached");
        photo("ORBITAL PHOTO AFTER THE DRIVE");
    }
}
