import java.util.*;

public class Dungeon {
    private final List<EnumMap<Direction, Integer>> adjacency = new ArrayList<>();
    private final int source, target;
    int settled;

    public Dungeon(int w, int h, int d, String tiles) {
        source = tiles.indexOf('S');
        target = tiles.indexOf('E');
        for (int id = 0; id < tiles.length(); id++) {
            EnumMap<Direction, Integer> doors = new EnumMap<>(Direction.class);
            adjacency.add(doors);
            if (tiles.charAt(id) == 'X') continue;
            for (Direction dir : Direction.values()) {
                int x = id % w + dir.dx, y = id / w % h + dir.dy, z = id / w / h + dir.dz;
                if (x < 0 || y < 0 || z < 0 || x == w || y == h || z == d) continue;
                int other = (z * h + y) * w + x;
                if (tiles.charAt(other) != 'X') doors.put(dir, other);
            }
        }
    }

    /** Dijkstra with every weight equal to one. */
    public Optional<List<Direction>> escape() {
        Map<Integer, int[]> done = new HashMap<>();
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(e -> e[0]));
        heap.add(new int[] {0, source, -1, -1});
        while (!heap.isEmpty() && !done.containsKey(target)) {
            int[] top = heap.poll();
            if (done.putIfAbsent(top[1], top) != null) continue;
            adjacency.get(top[1]).forEach((dir, v) -> heap.add(new int[] {top[0] + 1, v, top[1], dir.ordinal()}));
        }
        settled = done.size();
        if (!done.containsKey(target)) return Optional.empty();
        LinkedList<Direction> route = new LinkedList<>();
        for (int[] e = done.get(target); e[2] >= 0; e = done.get(e[2])) route.push(Direction.values()[e[3]]);
        return Optional.of(route);
    }
}
