import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;

/** CLI: java App path/to/maze */
public final class App {
    private enum Direction {
        UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);
        final int dr, dc;
        Direction(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    private final class Frame {
        final int row, col;
        final LinkedList<Direction> pending = new LinkedList<>();
        Frame(int row, int col) {
            this.row = row;
            this.col = col;
            for (Direction d : Direction.values()) if (open(row + d.dr, col + d.dc)) pending.add(d);
        }
        @Override public String toString() { return "row=" + row + " col=" + col + " pending=" + pending; }
    }

    private final char[][] grid;
    private final long began = System.nanoTime();

    private App(List<String> lines) {
        Scanner header = new Scanner(lines.get(0));
        int rows = header.nextInt(), cols = header.nextInt();
        grid = new char[rows][];
        for (int r = 0; r < rows; r++)
            grid[r] = String.format("%-" + cols + "s", r + 1 < lines.size() ? lines.get(r + 1) : "").toCharArray();
    }

    private boolean open(int r, int c) {
        return r >= 0 && r < grid.length && c >= 0 && c < grid[r].length && (grid[r][c] == ' ' || grid[r][c] == 't');
    }

    private void log(String level, String message) {
        System.out.printf("[%5dms] %-5s %s%n", (System.nanoTime() - began) / 1_000_000, level, message);
    }

    private void dump(String label) {
        log("INFO", label);
        Arrays.stream(grid).map(String::new).forEach(System.out::println);
    }

    private int[] locate(char symbol) {
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[r].length; c++)
                if (grid[r][c] == symbol) return new int[] {r, c};
        throw new IllegalArgumentException("missing " + symbol);
    }

    private void solve() {
        int[] s = locate('s'), t = locate('t');
        log("INFO", "start=" + Arrays.toString(s) + " target=" + Arrays.toString(t));
        Deque<Frame> stack = new ArrayDeque<>();
        stack.push(new Frame(s[0], s[1]));
        log("DEBUG", "push " + stack.peek());
        while (!stack.isEmpty()) {
            Frame top = stack.peek();
            Direction d = top.pending.poll();
            if (d == null) {
                stack.pop();
                if (stack.isEmpty()) break;
                grid[top.row][top.col] = 'x';
                log("DEBUG", "pop, resume " + stack.peek());
                continue;
            }
            int r = top.row + d.dr, c = top.col + d.dc;
            if (r == t[0] && c == t[1]) {
                log("INFO", "target reached row=" + r + " col=" + c + " pathLength=" + stack.size());
                return;
            }
            if (!open(r, c)) continue;
            grid[r][c] = '.';
            stack.push(new Frame(r, c));
            log("DEBUG", "push " + stack.peek());
        }
        log("WARN", "stack exhausted, target unreachable");
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("usage: java App <maze-file>");
            System.exit(2);
        }
        App app = new App(Files.readAllLines(Paths.get(args[0])));
        app.dump("input maze");
        app.solve();
        app.dump("final maze");
    }
}
