import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

public final class Report {
    enum Way {
        UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);
        final int dr, dc;
        Way(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    static final class Visit {
        int r, c;
        final Chain<Way> untried = new Chain<>();
    }

    private static char[][] grid;
    private static final Pile<Visit> pile = new Pile<>();
    private static int line;

    private static boolean open(int r, int c) {
        return r >= 0 && r < grid.length && c >= 0 && c < grid[r].length && (grid[r][c] == ' ' || grid[r][c] == 't');
    }

    private static void locate(char[][] g, Visit s, Visit t) {
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[r].length; c++) {
                Visit v = g[r][c] == 's' ? s : g[r][c] == 't' ? t : null;
                if (v != null) { v.r = r; v.c = c; }
            }
    }

    private static void row(String action) {
        Visit v = pile.peek();
        System.out.printf("| %4d | %-9s | %3d | %3d | %5d | %-18s |%n", ++line, action, v.r, v.c, pile.depth(), v.untried);
    }

    private static void enter(int r, int c) {
        Visit v = new Visit();
        v.r = r;
        v.c = c;
        pile.push(v);
        if (grid[r][c] == 't') { row("goal"); return; }
        if (grid[r][c] == ' ') grid[r][c] = '.';
        for (Way w : Way.values()) if (open(r + w.dr, c + w.dc)) v.untried.addLast(w);
        row("visit");
    }

    private static void figure(String caption) {
        System.out.println("\n" + caption);
        for (char[] r : grid) System.out.println("    " + String.valueOf(r));
    }

    public static void main(String[] args) throws Exception {
        if (args.length != 1) { System.err.println("usage: java Report <maze-file>"); System.exit(2); }
        List<String> text = Files.readAllLines(Paths.get(args[0]));
        String[] size = text.get(0).trim().split("\\s+");
        grid = new char[Integer.parseInt(size[0])][Integer.parseInt(size[1])];
        for (int r = 0; r < grid.length; r++) {
            Arrays.fill(grid[r], ' ');
            String s = r + 1 < text.size() ? text.get(r + 1) : "";
            s.getChars(0, Math.min(s.length(), grid[r].length), grid[r], 0);
        }
        figure("Figure 1. Problem");
        Visit s = new Visit(), t = new Visit();
        locate(grid, s, t);
        System.out.println("\n| step | action    | row | col | depth | untried            |");
        System.out.println("|------|-----------|-----|-----|-------|--------------------|");
        enter(s.r, s.c);
        while (pile.peek().r != t.r || pile.peek().c != t.c) {
            Visit v = pile.peek();
            if (v.untried.size() > 0) {
                Way w = v.untried.removeFirst();
                if (open(v.r + w.dr, v.c + w.dc)) enter(v.r + w.dr, v.c + w.dc);
                continue;
            }
            pile.pop();
            if (pile.depth() == 0) break;
            grid[v.r][v.c] = 'x';
            row("backtrack");
        }
        figure("Figure 2. Outcome: " + (pile.depth() == 0 ? "unsolvable" : "solved in " + (pile.depth() - 1) + " moves"));
    }
}
