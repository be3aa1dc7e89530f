package app;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

class Grid {
    private final char[][] cells;
    private final int rows, cols;

    Grid(Path file) throws IOException {
        List<String> all = Files.readAllLines(file);
        Scanner head = new Scanner(all.get(0));
        rows = head.nextInt();
        cols = head.nextInt();
        cells = all.stream().skip(1).limit(rows).map(l -> String.format("%-" + cols + "s", l).toCharArray()).toArray(char[][]::new);
    }

    List<Integer> find(char ch) {
        int k = IntStream.range(0, rows * cols).filter(i -> cells[i / cols][i % cols] == ch).findFirst().getAsInt();
        return List.of(k / cols, k % cols);
    }

    LinkedList<List<Integer>> neighbours(List<Integer> p) {
        int r = p.get(0), c = p.get(1);
        return Stream.of(List.of(r - 1, c), List.of(r, c + 1), List.of(r + 1, c), List.of(r, c - 1))
                .filter(q -> q.get(0) >= 0 && q.get(0) < rows && q.get(1) >= 0 && q.get(1) < cols)
                .filter(q -> " t".indexOf(cells[q.get(0)][q.get(1)]) >= 0)
                .collect(Collectors.toCollection(LinkedList::new));
    }

    void set(List<Integer> p, char ch) {
        if (cells[p.get(0)][p.get(1)] != 's') cells[p.get(0)][p.get(1)] = ch;
    }

    void print() {
        System.out.println("  " + IntStream.range(0, cols).mapToObj(i -> "" + i % 10).collect(Collectors.joining()));
        for (int r = 0; r < rows; r++) System.out.println(r + " " + String.valueOf(cells[r]));
    }
}
