import java.util.*;

class Cell {
    char ch;
    Map<Character, Cell> out = new LinkedHashMap<>();

    Cell(char c) { ch = c; }

    void connect(Cell o, char a, char b) {
        if (ch == 'X' || o.ch == 'X') return;
        out.put(a, o);
        o.out.put(b, this);
    }
}
