import java.nio.file.*;
import java.util.List;

public class Ledger {
    static class Cell {
        final int r, c;
        final Chain<Cell> moves = new Chain<>();
        Cell(int r, int c) { this.r = r; this.c = c; }
        @Override public String toString() { return "R" + r + "C" + c; }
    }

    static final String ROW = "| %4s | %-6s | %-7s | %5s | %-28s |%n";
    static final String RULE = "+------+--------+---------+-------+------------------------------+";
    static char[][] grid;
    static final Pile<Cell> pile = new Pile<>();
    static int entry;

    static void book(String action, Cell at) {
        System.out.printf(ROW, ++entry, action, at, pile.size(), at.moves);
    }

    static void open(Cell at) {
        int dr = -1, dc = 0;
        for (int turn = 0; turn < 4; turn++) {
            int r = at.r + dr, c = at.c + dc;
            if (r >= 0 && c >= 0 && r < grid.length && c < grid[r].length && " t".indexOf(grid[r][c]) >= 0)
                at.moves.addLast(new Cell(r, c));
            int old = dr; dr = dc; dc = -old; // quarter turn clockwise
        }
        if (grid[at.r][at.c] != 's') grid[at.r][at.c] = '.';
        pile.push(at);
        book("PUSH", at);
    }

    static void exhibit(String title) {
        System.out.println(title);
        for (int r = 0; r < grid.length; r++) System.out.printf("R%-2d %s%n", r, new String(grid[r]));
    }

    public static void main(String[] args) throws Exception {
        if (args.length != 1) { System.err.println("usage: java Ledger <maze file>"); System.exit(2); }
        List<String> lines = Files.readAllLines(Paths.get(args[0]));
        String[] size = lines.get(0).trim().split("\\s+");
        grid = new char[Integer.parseInt(size[0])][Integer.parseInt(size[1])];
        Cell start = null, target = null;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[r].length; c++) {
                String line = r + 1 < lines.size() ? lines.get(r + 1) : "";
                grid[r][c] = c < line.length() ? line.charAt(c) : ' ';
                if (grid[r][c] == 's') start = new Cell(r, c);
                if (grid[r][c] == 't') target = new Cell(r, c);
            }
        exhibit("Exhibit A - problem");
        System.out.println("Start " + start + " / Target " + target + "\n" + RULE);
        System.out.printf(ROW, "No.", "Action", "Cell", "Depth", "Remaining moves");
        System.out.println(RULE);
        open(start);
        while (pile.size() > 0) {
            if (pile.peek().moves.isEmpty()) {
                Cell dead = pile.pop();
                if (dead != start) grid[dead.r][dead.c] = 'x';
                book("POP", dead);
                if (pile.size() > 0) book("RESUME", pile.peek());
                continue;
            }
            Cell next = pile.peek().moves.removeFirst();
            if (grid[next.r][next.c] == 't') { book("GOAL", next); break; }
            if (grid[next.r][next.c] == ' ') open(next);
        }
        System.out.println(RULE + "\nOutcome: " + (pile.size() > 0 ? "SOLVED" : "NO SOLUTION"));
        exhibit("Exhibit B - result");
    }
}
