import java.util.Scanner;

public class Board {
    private char[][] data;
    private int height, width;
    private Spot from, to;

    private class Spot {
        int y, x;
        Pile ways = new Pile();
        Spot(int y, int x) { this.y = y; this.x = x; }
        void way(int a, int b) {
            if (a >= 0 && b >= 0 && (data[a][b] == ' ' || data[a][b] == 't')) ways.append(new Spot(a, b));
        }
        public String toString() { return "(" + y + "," + x + ")"; }
    }

    Board(Scanner s) {
        height = s.nextInt();
        width = s.nextInt();
        s.nextLine();
        data = new char[height + 1][width + 1];
        for (int y = 0; y < height; y++) {
            String l = s.nextLine();
            for (int x = 0; x < width; x++) {
                data[y][x] = x < l.length() ? l.charAt(x) : ' ';
                if (data[y][x] == 's') from = new Spot(y, x);
                if (data[y][x] == 't') to = new Spot(y, x);
            }
        }
    }

    private void show() {
        System.out.print("\n   ");
        for (int x = 0; x < width; x++) System.out.print(x % 10);
        System.out.println();
        for (int y = 0; y < height; y++) System.out.printf("%2d %s%n", y, new String(data[y], 0, width));
        System.out.println();
    }

    void play() {
        show();
        Pile stack = new Pile();
        stack.push(from);
        boolean returning = false;
        while (!stack.isEmpty()) {
            Spot p = (Spot) stack.value;
            if (p.y == to.y && p.x == to.x) { System.out.println("Visit " + p + " => Goal!"); break; }
            if (!returning) { p.way(p.y - 1, p.x); p.way(p.y, p.x + 1); p.way(p.y + 1, p.x); p.way(p.y, p.x - 1); }
            System.out.println((returning ? "Re-visit " : "Visit ") + p + " => " + p.ways);
            returning = p.ways.isEmpty();
            if (p != from) data[p.y][p.x] = returning ? 'x' : '.';
            if (returning) {
                stack.pop();
                if (p != from) System.out.println("No possible move, backtrack to " + stack.value);
                else System.out.println("No possible move, cannot backtrack anymore\nNo solution");
            } else {
                stack.push(p.ways.pop());
                System.out.println("Next move " + stack.value + ", updated list: " + p.ways);
            }
        }
        show();
    }
}
