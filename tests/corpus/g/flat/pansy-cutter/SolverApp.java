import java.awt.Point;
import java.util.LinkedList;
import java.util.List;
import java.util.Stack;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Observer pattern, as we used at my internship: the engine never prints. */
public class SolverApp {
    private static final List<List<String>> FIXTURES = List.of(
        List.of("#s##", "#   ", "# ##", "#t##"),
        List.of("s  #t", "   # ", "#### "),
        List.of("t   s  "));

    interface Listener { void on(String tag, Point p); }

    static class Engine {
        final char[][] tiles;
        final Stack<Point> route = new Stack<>();
        final Stack<LinkedList<Point>> backlog = new Stack<>();

        Engine(List<String> rows) { tiles = rows.stream().map(String::toCharArray).toArray(char[][]::new); }

        void resolve(char symbol, Point out) {
            for (int y = 0; y < tiles.length; y++)
                for (int x = 0; x < tiles[y].length; x++)
                    if (tiles[y][x] == symbol) out.setLocation(x, y);
        }

        boolean walkable(Point p) {
            return p.y >= 0 && p.y < tiles.length && p.x >= 0 && p.x < tiles[p.y].length
                && "#.xs".indexOf(tiles[p.y][p.x]) < 0;
        }

        void open(Point p, Listener l) {
            if (tiles[p.y][p.x] == ' ') tiles[p.y][p.x] = '.';
            route.push(p);
            backlog.push(Stream.of(new Point(p.x, p.y - 1), new Point(p.x + 1, p.y), new Point(p.x, p.y + 1), new Point(p.x - 1, p.y))
                .filter(this::walkable).collect(Collectors.toCollection(LinkedList::new)));
            l.on("ENTER", p);
        }

        boolean run(Listener l) {
            Point source = new Point(), sink = new Point();
            resolve('s', source);
            resolve('t', sink);
            open(source, l);
            while (!route.peek().equals(sink)) {
                backlog.peek().removeIf(p -> !walkable(p));
                Point next = backlog.peek().poll();
                if (next != null) { open(next, l); continue; }
                backlog.pop();
                Point dead = route.pop();
                l.on("DEAD_END", dead);
                if (route.isEmpty()) return false;
                tiles[dead.y][dead.x] = 'x';
                l.on("RESUME", route.peek());
            }
            return true;
        }

        void dump(String label) {
            System.out.println("[INFO ] " + label);
            for (char[] row : tiles) System.out.println("[INFO ]   \"" + new String(row) + "\"");
        }
    }

    public static void main(String[] args) {
        int id = 0;
        for (List<String> fixture : FIXTURES) {
            Engine engine = new Engine(fixture);
            engine.dump("case " + (++id) + " input");
            long t0 = System.nanoTime();
            boolean ok = engine.run((tag, p) -> System.out.printf("[TRACE] %-8s x=%d y=%d%n", tag, p.x, p.y));
            System.out.println(ok ? "[INFO ] status=TARGET_FOUND" : "[WARN ] status=NO_SOLUTION");
            engine.dump("case " + id + " output, elapsed " + (System.nanoTime() - t0) / 1000 + "us");
        }
    }
}
