enum Heading {
    NORTH(0, -1, 0), EAST(1, 0, 0), SOUTH(0, 1, 0), WEST(-1, 0, 0), UP(0, 0, -1), DOWN(0, 0, 1);

    final int dx, dy, dz;

    Heading(int dx, int dy, int dz) {
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
    }

    String instruction(int n) {
        String unit = dz == 0 ? "block" : "level";
        return (dz == 0 ? "Head " : "Take the ramp ") + name().toLowerCase()
            + " for " + n + " " + unit + (n == 1 ? "" : "s");
    }
}
