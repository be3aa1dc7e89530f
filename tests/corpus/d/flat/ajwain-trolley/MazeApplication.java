import java.util.*;

/** Built the way we did services on my internship: a state machine plus a listener. */
public class MazeApplication {
    private static final String LAYOUT = "   #t/ # # / #s  /   # ";

    interface Listener { void on(String level, String message); }

    enum Phase { EXPAND, ADVANCE, RETREAT, SUCCEEDED, FAILED }

    static final class Frame {
        final int row, col;
        final Queue<Frame> pending = new LinkedList<>();
        Frame(int row, int col) { this.row = row; this.col = col; }
        @Override public String toString() { return "Cell[row=" + row + ", col=" + col + "]"; }
    }

    private final char[][] grid = Arrays.stream(LAYOUT.split("/")).map(String::toCharArray).toArray(char[][]::new);
    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Listener log;

    MazeApplication(Listener log) { this.log = log; }

    private Frame locate(char symbol) {
        int at = LAYOUT.indexOf(symbol), stride = grid[0].length + 1;
        return new Frame(at / stride, at % stride);
    }

    private void offer(Frame from, int row, int col) {
        boolean inside = row >= 0 && row < grid.length && col >= 0 && col < grid[row].length;
        if (inside && (grid[row][col] == ' ' || grid[row][col] == 't')) from.pending.add(new Frame(row, col));
    }

    private Phase step(Phase phase) {
        Frame f = frames.peek();
        switch (phase) {
            case EXPAND:
                if (grid[f.row][f.col] == 't') { log.on("INFO", "target acquired at " + f); return Phase.SUCCEEDED; }
                if (frames.size() > 1) grid[f.row][f.col] = '.';
                offer(f, f.row - 1, f.col);
                offer(f, f.row, f.col + 1);
                offer(f, f.row + 1, f.col);
                offer(f, f.row, f.col - 1);
                log.on("DEBUG", "visiting " + f + " pending=" + f.pending);
                return Phase.ADVANCE;
            case ADVANCE:
                Frame next = f.pending.poll();
                if (next == null) return Phase.RETREAT;
                if (grid[next.row][next.col] == 'x') return Phase.ADVANCE;
                frames.push(next);
                return Phase.EXPAND;
            default:
                frames.pop();
                if (frames.isEmpty()) { log.on("ERROR", "no route to target"); return Phase.FAILED; }
                grid[f.row][f.col] = 'x';
                log.on("WARN", "dead end, rolling back to " + frames.peek());
                return Phase.ADVANCE;
        }
    }

    private void dump(String tag) {
        for (char[] row : grid) log.on("INFO", tag + " '" + new String(row) + "'");
    }

    void run() {
        dump("input ");
        log.on("INFO", "start=" + locate('s') + " target=" + locate('t'));
        frames.push(locate('s'));
        Phase phase = Phase.EXPAND;
        while (phase != Phase.SUCCEEDED && phase != Phase.FAILED) phase = step(phase);
        dump("output");
        log.on("INFO", "job finished, status=" + phase);
    }

    public static void main(String[] args) {
        long boot = System.currentTimeMillis();
        new MazeApplication((level, message) ->
            System.out.printf("+%04dms [%-5s] %s%n", System.currentTimeMillis() - boot, level, message)).run();
    }
}
