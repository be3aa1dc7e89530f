import java.io.*;
import java.util.*;

public class Labyrinth {
    enum Direction {
        UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);
        final int dr, dc;
        Direction(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    private final char[][] tiles;

    Labyrinth(BufferedReader in) throws IOException {
        StringTokenizer st = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(st.nextToken()), cols = Integer.parseInt(st.nextToken());
        tiles = new char[rows][];
        for (int r = 0; r < rows; r++) tiles[r] = (in.readLine() + " ".repeat(cols)).substring(0, cols).toCharArray();
    }

    char get(int r, int c) { return r < 0 || c < 0 || r >= tiles.length || c >= tiles[0].length ? '#' : tiles[r][c]; }

    int[] locate(char ch) {
        for (int r = 0; r < tiles.length; r++)
            for (int c = 0; c < tiles[r].length; c++)
                if (tiles[r][c] == ch) return new int[] {r, c};
        return null;
    }

    boolean explore(int r, int c) {
        System.out.printf("Moving to row %d, col %d", r, c);
        if (get(r, c) == 't') { System.out.println(" ... target reached!"); return true; }
        if (get(r, c) == ' ') tiles[r][c] = '.';
        List<Direction> open = new LinkedList<>();
        for (Direction d : Direction.values())
            if (" t".indexOf(get(r + d.dr, c + d.dc)) != -1) open.add(d);
        System.out.println(" ... open: " + open);
        for (Direction d : open) {
            if (get(r + d.dr, c + d.dc) == 'x') continue; // got explored from the other side
            if (explore(r + d.dr, c + d.dc)) return true;
            System.out.printf("Backtracking to row %d, col %d%n", r, c);
        }
        if (get(r, c) == '.') tiles[r][c] = 'x';
        return false;
    }

    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (char[] row : tiles) sb.append(row).append('\n');
        return sb.toString();
    }

    public static void main(String[] args) throws IOException {
        Labyrinth l = new Labyrinth(new BufferedReader(new FileReader(args[0])));
        System.out.println("=== Original ===\n" + l);
        int[] s = l.locate('s');
        System.out.println("s = " + Arrays.toString(s) + "  t = " + Arrays.toString(l.locate('t')));
        if (!l.explore(s[0], s[1])) System.out.println("This maze has no solution.");
        System.out.println("\n=== Final ===\n" + l);
    }
}
