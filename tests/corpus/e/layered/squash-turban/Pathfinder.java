import java.io.*;
import java.util.*;
import java.util.stream.*;

public final class Pathfinder {
    record Cell(int layer, int row, int col) {
        int manhattan(Cell o) { return Math.abs(layer - o.layer) + Math.abs(row - o.row) + Math.abs(col - o.col); }
        Stream<Cell> around() {
            return Stream.of(new Cell(layer, row - 1, col), new Cell(layer, row + 1, col), new Cell(layer, row, col + 1),
                new Cell(layer, row, col - 1), new Cell(layer - 1, row, col), new Cell(layer + 1, row, col));
        }
        String towards(Cell o) { return String.valueOf("NSEWUD".charAt(around().toList().indexOf(o))); }
        @Override public String toString() { return "(L" + layer + ",R" + row + ",C" + col + ")"; }
    }

    record Trail(Cell at, int g, Trail before) {}

    static void log(String tag, Object message) { System.out.printf("[%-6s] %s%n", tag, message); }

    public static void main(String[] args) {
        log("input", "expecting W, H, D and then the rows");
        Iterator<String> lines = new BufferedReader(new InputStreamReader(System.in)).lines()
            .map(String::strip).filter(s -> !s.isEmpty()).iterator();
        int w = Integer.parseInt(lines.next()), h = Integer.parseInt(lines.next()), d = Integer.parseInt(lines.next());
        Set<Cell> open = new HashSet<>();
        Map<Character, Cell> marks = new HashMap<>();
        for (int i = 0; i < h * d; i++) {
            String row = lines.next();
            for (int c = 0; c < w; c++) {
                Cell cell = new Cell(i / h, i % h, c);
                if (row.charAt(c) != 'X') open.add(cell);
                marks.put(row.charAt(c), cell);
            }
        }
        long t0 = System.nanoTime();
        Map<Cell, List<Cell>> adjacency = open.stream()
            .collect(Collectors.toMap(c -> c, c -> c.around().filter(open::contains).toList()));
        Cell start = marks.get('S'), goal = marks.get('E');
        log("graph", "|V|=" + adjacency.size() + " |E|=" + adjacency.values().stream().mapToInt(List::size).sum() / 2);
        log("search", "A* from " + start + " to " + goal + ", heuristic cost " + start.manhattan(goal));

        PriorityQueue<Trail> heap = new PriorityQueue<>(Comparator.comparingInt(t -> t.g() + t.at().manhattan(goal)));
        Set<Cell> closed = new HashSet<>();
        heap.add(new Trail(start, 0, null));
        while (!heap.isEmpty() && !heap.peek().at().equals(goal)) {
            Trail t = heap.poll();
            if (closed.add(t.at())) adjacency.get(t.at()).forEach(c -> heap.add(new Trail(c, t.g() + 1, t)));
        }
        log("search", String.format("expanded %d nodes in %.2f ms", closed.size(), (System.nanoTime() - t0) / 1e6));
        if (heap.isEmpty()) {
            log("result", "UNSOLVABLE");
            return;
        }
        Deque<String> hops = new ArrayDeque<>();
        for (Trail t = heap.peek(); t.before() != null; t = t.before()) hops.push(t.before().at().towards(t.at()) + " to " + t.at());
        hops.forEach(s -> log("move", s));
        log("result", "true cost " + heap.peek().g());
    }
}
