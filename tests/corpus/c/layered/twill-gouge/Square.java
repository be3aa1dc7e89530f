/** A square, named as in a spreadsheet: Layer2!C5. */
public class Square {
    final int sheet, row, column;

    Square(int sheet, int row, int column) { this.sheet = sheet; this.row = row; this.column = column; }

    String bearingTo(Square o) {
        if (o.sheet != sheet) return o.sheet > sheet ? "Down" : "Up";
        if (o.row != row) return o.row > row ? "South" : "North";
        return o.column > column ? "East" : "West";
    }

    @Override public String toString() {
        String letters = "";
        for (int c = column; c > 0; c = (c - 1) / 26) letters = (char) ('A' + (c - 1) % 26) + letters;
        return "Layer" + sheet + "!" + letters + row;
    }

    @Override public boolean equals(Object o) { return toString().equals(String.valueOf(o)); }

    @Override public int hashCode() { return (sheet * 101 + row) * 101 + column; }
}
