public enum Cap {
    NORD(0, -1, 0), SUD(0, 1, 0), EST(1, 0, 0), OUEST(-1, 0, 0), HAUT(0, 0, -1), BAS(0, 0, 1);

    final int dx, dy, dz;

    Cap(int dx, int dy, int dz) { this.dx = dx; this.dy = dy; this.dz = dz; }
}
