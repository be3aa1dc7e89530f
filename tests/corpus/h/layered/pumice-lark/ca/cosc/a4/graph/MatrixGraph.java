package ca.cosc.a4.graph;

import java.util.*;

/** Adjacency matrix over the open squares. The entry is the direction letter, 0 for no edge. */
public class MatrixGraph {
    private final char[][] matrix;
    private int start, exit;

    public MatrixGraph(List<String> rows, int h) {
        List<int[]> open = new ArrayList<>();
        for (int r = 0; r < rows.size(); r++)
            for (int c = 0; c < rows.get(r).length(); c++) {
                char ch = rows.get(r).charAt(c);
                if (ch == 'S') start = open.size();
                if (ch == 'E') exit = open.size();
                if (ch != 'X') open.add(new int[] {c, r % h, r / h});
            }
        matrix = new char[open.size()][open.size()];
        for (int i = 0; i < matrix.length; i++)
            for (int j = 0; j < i; j++) {
                int[] a = open.get(i), b = open.get(j);
                if (Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) != 1) continue;
                int axis = a[0] != b[0] ? 0 : a[1] != b[1] ? 1 : 2;
                matrix[i][j] = "WNU".charAt(axis);
                matrix[j][i] = "ESD".charAt(axis);
            }
    }

    public Optional<List<String>> solve() {
        int[] p = new int[matrix.length];
        Arrays.fill(p, -1);
        p[start] = start;
        Deque<Integer> q = new ArrayDeque<>();
        for (q.add(start); !q.isEmpty(); q.remove()) {
            int u = q.peek();
            for (int v = 0; v < p.length; v++)
                if (matrix[u][v] != 0 && p[v] < 0) { p[v] = u; q.add(v); }
        }
        if (p[exit] < 0) return Optional.empty();
        List<String> out = new LinkedList<>();
        for (int v = exit; v != start; v = p[v]) out.add(0, String.valueOf(matrix[p[v]][v]));
        return Optional.of(out);
    }
}
