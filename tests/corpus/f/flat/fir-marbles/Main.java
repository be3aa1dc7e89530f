import java.io.*;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.stream.*;

/** Pipe a maze file in. The search publishes events; the console is only one possible listener. */
public final class Main {
    enum Heading {
        N(-1, 0), E(0, 1), S(1, 0), W(0, -1);
        final int dr, dc;
        Heading(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    interface Listener { void on(String topic, String detail); }

    static final class Visit {
        final int r, c;
        final LinkedList<Heading> pending;
        Visit(char[][] g, int r, int c) {
            this.r = r;
            this.c = c;
            pending = Stream.of(Heading.values()).filter(h -> open(g, r + h.dr, c + h.dc))
                    .collect(Collectors.toCollection(LinkedList::new));
        }
        @Override public String toString() { return "r=" + r + " c=" + c + " pending=" + pending; }
    }

    static boolean open(char[][] g, int r, int c) {
        return r >= 0 && r < g.length && c >= 0 && c < g[r].length && (g[r][c] == ' ' || g[r][c] == 't');
    }

    static int[] locate(char[][] g, char what) {
        int w = g[0].length;
        int i = IntStream.range(0, g.length * w).filter(k -> g[k / w][k % w] == what).findFirst()
                .orElseThrow(() -> new IllegalArgumentException("maze lacks " + what));
        return new int[] {i / w, i % w};
    }

    static boolean search(char[][] g, Listener out) {
        int[] s = locate(g, 's'), t = locate(g, 't');
        out.on("config", "source=" + Arrays.toString(s) + " target=" + Arrays.toString(t));
        Deque<Visit> stack = new ArrayDeque<>();
        stack.push(new Visit(g, s[0], s[1]));
        out.on("enter", stack.peek().toString());
        for (Visit v; (v = stack.peek()) != null; ) {
            Heading h = v.pending.poll();
            if (stack.size() > 1) g[v.r][v.c] = h == null ? 'x' : '.';
            if (h == null) {
                stack.pop();
                if (!stack.isEmpty()) out.on("unwind", stack.peek().toString());
                continue;
            }
            int r = v.r + h.dr, c = v.c + h.dc;
            if (r == t[0] && c == t[1]) {
                out.on("arrive", "r=" + r + " c=" + c);
                return true;
            }
            if (!open(g, r, c)) { out.on("skip", "heading " + h + " already explored"); continue; }
            stack.push(new Visit(g, r, c));
            out.on("enter", stack.peek().toString());
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(in.readLine());
        char[][] g = new char[Integer.parseInt(size.nextToken())][Integer.parseInt(size.nextToken())];
        for (char[] row : g) {
            String line = Objects.toString(in.readLine(), "");
            Arrays.fill(row, ' ');
            line.getChars(0, Math.min(line.length(), row.length), row, 0);
        }
        DateTimeFormatter clock = DateTimeFormatter.ofPattern("HH:mm:ss.SSS");
        Listener log = (topic, d) -> System.out.printf("%s INFO %-7s %s%n", LocalTime.now().format(clock), topic, d);
        for (char[] row : g) log.on("input", "|" + new String(row) + "|");
        log.on("status", search(g, log) ? "SOLVED" : "UNSOLVABLE");
        for (char[] row : g) log.on("output", "|" + new String(row) + "|");
    }
}
