import java.io.File;
import java.util.*;

// Mission control theme. The terrain comes from maze.txt
public class Rover {
    enum Heading {
        N(-1, 0), E(0, 1), S(1, 0), W(0, -1);
        final int dr, dc;
        Heading(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    static class Waypoint {
        int r, c;
        Queue<Heading> clear = new LinkedList<>();
        Waypoint prev;
        public String toString() { return String.format("<%02d,%02d>", r, c); }
    }

    static class Trail {
        private Waypoint last;
        void push(Waypoint w) { w.prev = last; last = w; }
        Waypoint pop() { Waypoint w = last; last = w.prev; return w; }
        Waypoint peek() { return last; }
    }

    static char[][] terrain;
    static int clock;

    static void radio(String msg) { System.out.printf("[T+%03d] %s%n", clock++, msg); }

    static void downlink(String what) {
        System.out.println(">>> " + what);
        for (char[] strip : terrain) System.out.println("    " + new String(strip));
    }

    static Waypoint scan(int r, int c) {
        Waypoint w = new Waypoint();
        w.r = r;
        w.c = c;
        for (Heading h : Heading.values()) {
            int y = r + h.dr, x = c + h.dc;
            if (y < 0 || x < 0 || y >= terrain.length || x >= terrain[y].length) continue;
            if (terrain[y][x] == ' ' || terrain[y][x] == 't') w.clear.add(h);
        }
        return w;
    }

    static Waypoint beacon(char[][] map, char id) {
        for (int r = 0; r < map.length; r++)
            for (int c = 0; c < map[r].length; c++)
                if (map[r][c] == id) return scan(r, c);
        return null;
    }

    public static void main(String[] args) throws Exception {
        Scanner file = new Scanner(new File("maze.txt"));
        terrain = new char[file.nextInt()][file.nextInt()];
        file.nextLine();
        for (char[] strip : terrain) {
            Arrays.fill(strip, ' ');
            String s = file.hasNextLine() ? file.nextLine() : "";
            s.getChars(0, Math.min(s.length(), strip.length), strip, 0);
        }
        downlink("ORBITAL SURVEY");
        Trail trail = new Trail();
        trail.push(beacon(terrain, 's'));
        Waypoint goal = beacon(terrain, 't');
        radio("touchdown " + trail.peek() + ", objective " + goal);
        boolean arrived = false;
        while (!arrived && trail.peek() != null) {
            Waypoint w = trail.peek();
            if (w.clear.isEmpty()) {
                trail.pop();
                if (terrain[w.r][w.c] == '.') terrain[w.r][w.c] = 'x';
                radio(w + " boxed in, reversing to " + trail.peek().toString());
                continue;
            }
            String options = w.clear.toString();
            Heading h = w.clear.remove();
            int r = w.r + h.dr, c = w.c + h.dc;
            arrived = r == goal.r && c == goal.c;
            if (!arrived) terrain[r][c] = '.';
            trail.push(scan(r, c));
            radio(w + " clear " + options + ", driving " + h + " to " + trail.peek());
        }
        radio(arrived ? "MISSION ACCOMPLISHED" : "MISSION FAILED, no route");
        downlink("WHEEL TRACKS");
    }
}
