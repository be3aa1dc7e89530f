package course.maze;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

final class Grid {
    record Square(int r, int c) {
        @Override public String toString() { return "(" + r + "," + c + ")"; }
    }

    record Node(Square square, LinkedList<Square> moves) {
        @Override public String toString() { return moves.toString().replace("[", "{ ").replace("]", " }"); }
    }

    private final char[][] cells;

    Grid(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        String[] size = lines.get(0).trim().split("\\s+");
        cells = lines.stream().skip(1).limit(Integer.parseInt(size[0]))
                .map(line -> String.format("%-" + size[1] + "s", line).toCharArray()).toArray(char[][]::new);
    }

    Square find(char letter) {
        return IntStream.range(0, cells.length).mapToObj(r -> new Square(r, new String(cells[r]).indexOf(letter)))
                .filter(square -> square.c >= 0).findFirst().orElseThrow();
    }

    Node expand(Square s) {
        return new Node(s, Stream
                .of(new Square(s.r - 1, s.c), new Square(s.r, s.c + 1), new Square(s.r + 1, s.c), new Square(s.r, s.c - 1))
                .filter(n -> n.r >= 0 && n.c >= 0 && n.r < cells.length && n.c < cells[0].length)
                .filter(n -> " t".indexOf(cells[n.r][n.c]) >= 0)
                .collect(Collectors.toCollection(LinkedList::new)));
    }

    void mark(Square s, char mark) {
        if (cells[s.r][s.c] != 's') cells[s.r][s.c] = mark;
    }

    @Override public String toString() {
        StringBuilder text = new StringBuilder("   ");
        IntStream.range(0, cells[0].length).forEach(c -> text.append(c % 10));
        IntStream.range(0, cells.length).forEach(r -> text.append(String.format("\n%2d ", r)).append(cells[r]));
        return text + "\n";
    }
}
