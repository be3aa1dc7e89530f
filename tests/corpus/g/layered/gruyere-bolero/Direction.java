public enum Direction {
    UP(0, 0, -1), DOWN(0, 0, 1), NORTH(0, -1, 0), SOUTH(0, 1, 0), EAST(1, 0, 0), WEST(-1, 0, 0);

    final int dx, dy, dz;

    Direction(int dx, int dy, int dz) {
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
    }
}
