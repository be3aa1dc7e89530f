import java.util.*;

public class SatNav {
    static class Place {
        int x, y, z, g = Integer.MAX_VALUE;
        Place from;
        List<Place> roads = new ArrayList<>();
    }

    static int estimate(Place a, Place b) {
        int dx = a.x - b.x, dy = a.y - b.y, dz = a.z - b.z;
        return dx * dx + dy * dy + dz * dz;
    }

    static String turn(Place a, Place b) {
        if (a.z != b.z) return b.z > a.z ? "Take the ramp down" : "Take the ramp up";
        if (a.y != b.y) return b.y > a.y ? "Head south" : "Head north";
        return b.x > a.x ? "Head east" : "Head west";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println(">>> MazeNav 3000 <<<\nPlease key in width, height and depth, followed by the map.");
        int w = sc.nextInt(), h = sc.nextInt(), d = sc.nextInt();
        Place[][][] map = new Place[d][h][w];
        Place home = null, goal = null;
        for (int z = 0; z < d; z++)
            for (int y = 0; y < h; y++) {
                char[] row = sc.next().toCharArray();
                for (int x = 0; x < w; x++) {
                    if (row[x] == 'X') continue;
                    Place p = map[z][y][x] = new Place();
                    p.x = x; p.y = y; p.z = z;
                    if (row[x] == 'S') home = p;
                    if (row[x] == 'E') goal = p;
                    Place[] near = {x > 0 ? map[z][y][x - 1] : null, y > 0 ? map[z][y - 1][x] : null, z > 0 ? map[z - 1][y][x] : null};
                    for (Place q : near)
                        if (q != null) { p.roads.add(q); q.roads.add(p); }
                }
            }
        System.out.println("Calculating route...");
        List<Place> open = new ArrayList<>();
        home.g = 0;
        open.add(home);
        while (!open.isEmpty()) {
            Place best = open.get(0);
            for (Place p : open)
                if (p.g + estimate(p, goal) < best.g + estimate(best, goal)) best = p;
            open.remove(best);
            if (best == goal) break;
            for (Place q : best.roads)
                if (best.g + 1 < q.g) {
                    q.g = best.g + 1;
                    q.from = best;
                    if (!open.contains(q)) open.add(q);
                }
        }
        if (goal.from == null) {
            System.out.println("Your destination cannot be reached.");
            return;
        }
        LinkedList<String> turns = new LinkedList<>();
        for (Place p = goal; p != home; p = p.from) turns.push(turn(p.from, p));
        System.out.println("Fastest route: " + turns.size() + " steps");
        for (String t : turns) System.out.println(" * " + t);
        System.out.println("You have arrived.");
    }
}
