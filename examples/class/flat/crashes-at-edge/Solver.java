// Wrong: looks at a cell before checking the bounds, and dies at the maze's edge.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;

public class Solver {
    private int rows;
    private int cols;
    private char[][] board;
    // Each entry holds its own cell first, then the moves left from it.
    private final List<List<int[]>> stack = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        Solver solver = new Solver();
        int[] start = solver.read(new BufferedReader(new InputStreamReader(System.in)));
        solver.show();
        solver.solve(start);
        solver.show();
    }

    private int[] read(BufferedReader reader) throws IOException {
        StringTokenizer header = new StringTokenizer(reader.readLine());
        rows = Integer.parseInt(header.nextToken());
        cols = Integer.parseInt(header.nextToken());
        board = new char[rows][];
        int[] start = null;
        for (int r = 0; r < rows; r++) {
            String text = reader.readLine() + " ".repeat(cols);
            board[r] = Arrays.copyOf(text.toCharArray(), cols);
            if (text.contains("s")) start = new int[] {r, text.indexOf('s')};
        }
        return start;
    }

    private void show() {
        System.out.print("   ");
        for (int c = 0; c < cols; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < rows; r++) System.out.format("%2d %s%n", r, String.valueOf(board[r]));
    }

    private boolean canEnter(int r, int c) {
        return (board[r][c] == ' ' || board[r][c] == 't') && r >= 0 && r < rows && c >= 0 && c < cols;
    }

    private static void log(String template, int[] cell, List<int[]> entry) {
        StringJoiner moves = new StringJoiner(", ", "{ ", " }").setEmptyValue("{ }");
        entry.stream().skip(1).forEach(move -> moves.add("(" + move[0] + "," + move[1] + ")"));
        System.out.println(template.formatted(cell[0], cell[1], moves));
    }

    private void solve(int[] cell) {
        while (board[cell[0]][cell[1]] != 't') {
            List<int[]> entry = new ArrayList<>();
            entry.add(cell);
            for (int[] by : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int[] move = {cell[0] + by[0], cell[1] + by[1]};
                if (canEnter(move[0], move[1])) entry.add(move);
            }
            log("Visit (%d,%d) => %s", cell, entry);
            while (entry.size() == 1 && !stack.isEmpty()) {
                board[cell[0]][cell[1]] = 'x';
                entry = stack.remove(stack.size() - 1);
                cell = entry.get(0);
                log("No possible move, backtrack to (%d,%d)", cell, entry);
                log("Re-visit (%d,%d) => %s", cell, entry);
            }
            if (entry.size() == 1) {
                System.out.format("No possible move, cannot backtrack anymore%nNo solution%n");
                return;
            }
            if (!stack.isEmpty()) board[cell[0]][cell[1]] = '.';
            stack.add(entry);
            cell = entry.remove(1);
            log("Next move (%d,%d), updated list: %s", cell, entry);
        }
        System.out.format("Visit (%d,%d) => Goal!%n", cell[0], cell[1]);
    }
}
