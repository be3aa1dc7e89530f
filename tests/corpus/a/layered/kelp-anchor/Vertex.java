import java.util.ArrayList;
import java.util.List;

class Vertex {
    final int layer, row, col;
    final List<Vertex> neighbours = new ArrayList<>();
    Vertex next;
    boolean seen;

    Vertex(int layer, int row, int col) {
        this.layer = layer;
        this.row = row;
        this.col = col;
    }

    void join(Vertex o) {
        if (o == null) return;
        neighbours.add(o);
        o.neighbours.add(this);
    }

    String headingTo(Vertex o) {
        if (o.layer != layer) return o.layer < layer ? "UP" : "DOWN";
        if (o.row != row) return o.row < row ? "NORTH" : "SOUTH";
        return o.col < col ? "WEST" : "EAST";
    }
}
