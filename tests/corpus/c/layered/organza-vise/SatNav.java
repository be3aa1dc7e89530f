import java.util.*;

public class SatNav {
    enum Turn {
        NORTH(0, -1, 0), EAST(1, 0, 0), SOUTH(0, 1, 0), WEST(-1, 0, 0), UP(0, 0, 1), DOWN(0, 0, -1);
        final int dx, dy, dz;
        Turn(int dx, int dy, int dz) { this.dx = dx; this.dy = dy; this.dz = dz; }
    }

    static class Bay {
        final EnumMap<Turn, Bay> roads = new EnumMap<>(Turn.class);
        Bay from;
        Turn by;
        int clock = -1;
    }

    static void announce(Bay b) {
        Deque<Bay> order = new ArrayDeque<>();
        for (; b.from != null; b = b.from) order.push(b);
        for (Bay o : order) {
            String t = o.by.name().toLowerCase();
            System.out.println(o.by.dz == 0 ? "  \"Head " + t + ".\"" : "  \"Take the ramp " + t + ".\"");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Multi-storey car park sat-nav. Give width, height and depth, then the decks.");
        int w = in.nextInt(), h = in.nextInt(), d = in.nextInt();
        Bay[][][] park = new Bay[w + 2][h + 2][d + 2];
        Bay car = null, barrier = null;
        for (int z = 1; z <= d; z++)
            for (int y = 1; y <= h; y++) {
                int x = 0;
                for (char c : in.next().toCharArray()) {
                    park[++x][y][z] = c == 'X' ? null : new Bay();
                    if (c == 'S') car = park[x][y][z];
                    if (c == 'E') barrier = park[x][y][z];
                }
            }
        for (int x = 1; x <= w; x++)
            for (int y = 1; y <= h; y++)
                for (int z = 1; z <= d; z++)
                    for (Turn t : Turn.values()) {
                        Bay a = park[x][y][z], b = park[x + t.dx][y + t.dy][z + t.dz];
                        if (a != null && b != null) a.roads.put(t, b);
                    }
        System.out.println("Acquiring satellites... 100%");
        Queue<Bay> open = new LinkedList<>();
        car.clock = 0;
        open.add(car);
        while (!open.isEmpty()) {
            Bay a = open.poll();
            a.roads.forEach((t, b) -> {
                if (b.clock >= 0) return;
                b.clock = a.clock + 1;
                b.from = a;
                b.by = t;
                open.add(b);
            });
        }
        if (barrier.clock < 0) {
            System.out.println("  \"Your destination cannot be reached.\"");
        } else {
            System.out.println("Fastest route selected, " + barrier.clock + " moves.");
            announce(barrier);
            System.out.println("  \"You have arrived.\"");
        }
    }
}
