import java.io.*;
import java.util.*;
import java.util.stream.*;

/** java Report < maze.txt > report.md  (so I can paste the runs straight into the documentation) */
public class Report {
    enum Dir {
        U(-1, 0), R(0, 1), D(1, 0), L(0, -1);
        final int dr, dc;
        Dir(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    static char[][] grid;
    static int line = 0;

    static class Cell {
        final int r, c;
        LinkedList<Cell> open;
        Cell(int r, int c) { this.r = r; this.c = c; }
        char get() { return r < 0 || c < 0 || r >= grid.length || c >= grid[r].length ? '#' : grid[r][c]; }
        void set(char k) { if (get() != 's') grid[r][c] = k; }
        boolean blocked() { return get() != ' ' && get() != 't'; }
        public String toString() { return "r" + r + "c" + c; }
    }

    static Cell find(char k) {
        return IntStream.range(0, grid.length).boxed()
            .flatMap(r -> IntStream.range(0, grid[r].length).mapToObj(c -> new Cell(r, c)))
            .filter(p -> p.get() == k).findFirst().get();
    }

    static void section(String title) {
        System.out.println("\n## " + title + "\n\n```");
        Arrays.stream(grid).forEach(System.out::println);
        System.out.println("```\n");
    }

    static void row(int depth, Cell at, Object open, String then) {
        System.out.printf("| %3d | %5d | %-7s | %-26s | %-14s |%n", ++line, depth, at, open, then);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer size = new StringTokenizer(in.readLine());
        grid = new char[Integer.parseInt(size.nextToken())][];
        int w = Integer.parseInt(size.nextToken());
        for (int r = 0; r < grid.length; r++)
            grid[r] = String.format("%-" + w + "." + w + "s", Objects.toString(in.readLine(), "")).toCharArray();
        section("Question");
        Deque<Cell> stack = new ArrayDeque<>();
        stack.push(find('s'));
        System.out.println("Start `" + stack.peek() + "`, target `" + find('t') + "`.\n");
        System.out.println("|   n | depth | cell    | open moves                 | then           |");
        System.out.println("|----:|------:|---------|----------------------------|----------------|");
        while (!stack.isEmpty() && stack.peek().get() != 't') {
            Cell at = stack.peek();
            if (at.open == null) {
                at.open = new LinkedList<>();
                for (Dir d : Dir.values()) at.open.add(new Cell(at.r + d.dr, at.c + d.dc));
            }
            at.open.removeIf(Cell::blocked);
            row(stack.size(), at, at.open, at.open.isEmpty() ? "pop" : "push " + at.open.peek());
            at.set(at.open.isEmpty() ? 'x' : '.');
            if (at.open.isEmpty()) stack.pop(); else stack.push(at.open.poll());
        }
        if (!stack.isEmpty()) row(stack.size(), stack.peek(), "", "**target**");
        section(stack.isEmpty() ? "Result: unsolvable" : "Result: solved in " + (stack.size() - 1) + " moves");
    }
}
