import java.util.*;
import java.util.stream.*;

/** Reads one maze and writes a Markdown report that I can paste into the write-up. */
public final class Report {
    record Cell(int layer, int row, int col) {
        Stream<Cell> touching() {
            return IntStream.of(-1, 1).boxed().flatMap(s -> Stream.of(
                    new Cell(layer + s, row, col), new Cell(layer, row + s, col), new Cell(layer, row, col + s)));
        }

        @Override public String toString() { return "(" + layer + ", " + row + ", " + col + ")"; }
    }

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        int w = in.nextInt(), h = in.nextInt(), d = in.nextInt();
        var open = new HashSet<Cell>();
        var last = new HashMap<Character, Cell>();
        for (int r = 0; r < h * d; r++) {
            var text = in.next();
            for (int c = 0; c < w; c++) {
                var cell = new Cell(r / h, r % h, c);
                last.put(text.charAt(c), cell);
                if (text.charAt(c) != 'X') open.add(cell);
            }
        }
        Map<Cell, List<Cell>> graph = open.stream()
                .collect(Collectors.toMap(c -> c, c -> c.touching().filter(open::contains).toList()));
        Cell s = last.get('S'), e = last.get('E');

        var toward = new HashMap<>(Map.of(e, e));
        for (var ring = List.of(e); !ring.isEmpty(); )
            ring = ring.stream()
                    .flatMap(u -> graph.get(u).stream().filter(v -> toward.putIfAbsent(v, u) == null))
                    .toList();

        System.out.printf("# Maze %dx%dx%d%n%n| property | value |%n|---|---|%n", w, h, d);
        System.out.printf("| vertices | %d |%n", graph.size());
        System.out.printf("| edges | %d |%n", graph.values().stream().mapToInt(List::size).sum() / 2);
        if (!toward.containsKey(s)) {
            System.out.println("\n**Unsolvable**: the exit is cut off from the start.");
            return;
        }
        var route = Stream.concat(Stream.iterate(s, c -> !c.equals(e), toward::get), Stream.of(e)).toList();
        System.out.printf("| shortest distance | %d |%n%n## Route as (layer, row, column), from 0%n%n", route.size() - 1);
        route.forEach(c -> System.out.println("- " + c));
    }
}
