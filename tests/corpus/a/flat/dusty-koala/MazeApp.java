import java.io.File;
import java.util.*;

public class MazeApp {
    static char[][] grid;
    static int height, width;

    static class Entry {
        int row, col;
        Queue<int[]> next = new LinkedList<>();
    }

    static class ArrayStack {
        Entry[] data = new Entry[height * width + 1];
        int count = 0;
        void push(Entry e) { data[count++] = e; }
        void pop() { count--; }
        Entry top() { return data[count - 1]; }
    }

    static void display(String label) {
        System.out.println("********** " + label + " **********");
        for (char[] line : grid) System.out.println(line);
    }

    static int[] search(char[][] g, char wanted) {
        int[] p = null;
        for (int i = 0; i < height; i++)
            for (int j = 0; j < width; j++) if (g[i][j] == wanted) p = new int[] {i, j};
        return p;
    }

    static Entry visit(int row, int col) {
        Entry e = new Entry();
        e.row = row;
        e.col = col;
        System.out.print("Forward to " + row + ":" + col + "   candidates =");
        for (int[] p : new int[][] {{row - 1, col}, {row, col + 1}, {row + 1, col}, {row, col - 1}}) {
            if (p[0] < 0 || p[0] == height || p[1] < 0 || p[1] == width) continue;
            if (grid[p[0]][p[1]] == ' ' || grid[p[0]][p[1]] == 't') {
                e.next.add(p);
                System.out.print(" " + p[0] + ":" + p[1]);
            }
        }
        System.out.println(e.next.isEmpty() ? " none" : "");
        if (grid[row][col] != 's') grid[row][col] = e.next.isEmpty() ? 'x' : '.';
        return e;
    }

    public static void main(String[] args) throws Exception {
        Scanner file = new Scanner(new File("maze.txt"));
        height = file.nextInt();
        width = file.nextInt();
        file.nextLine();
        grid = new char[height][];
        for (int i = 0; i < height; i++) {
            String line = file.hasNextLine() ? file.nextLine() : "";
            while (line.length() < width) line += " ";
            grid[i] = line.toCharArray();
        }
        display("MAZE");
        int[] s = search(grid, 's'), t = search(grid, 't');
        ArrayStack stack = new ArrayStack();
        stack.push(visit(s[0], s[1]));
        while (stack.count > 0) {
            int[] p = stack.top().next.poll();
            if (p == null) {
                stack.pop();
                if (stack.count > 0) System.out.println("Backward to " + stack.top().row + ":" + stack.top().col);
            } else if (Arrays.equals(p, t)) {
                System.out.println("Forward to " + p[0] + ":" + p[1] + "   SUCCESS");
                break;
            } else {
                stack.push(visit(p[0], p[1]));
            }
        }
        if (stack.count == 0) System.out.println("FAILURE, the maze cannot be solved");
        display("RESULT");
    }
}
