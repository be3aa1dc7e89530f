package maze;

import java.util.LinkedList;

public class Vertex {
    int layer, row, col;
    int dist = Integer.MAX_VALUE;
    Vertex previous;
    LinkedList<Vertex> adjacent = new LinkedList<>();

    Vertex(int l, int r, int c) { layer = l; row = r; col = c; }

    @Override
    public String toString() { return "(" + layer + "," + row + "," + col + ")"; }
}
