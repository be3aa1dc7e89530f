import java.awt.Point;
import java.util.*;

public class MazeTest {
    static final String[][] SAMPLES = {
        {"#s##", "# ##", "# ##", "#t##"},
        {"#s##", "#   ", "# ##", "#t##"},
        {"#s##", "# ##", "# ##", "###t"},
        {"#s##", "# # ", "t   ", "# # "},
    };

    public static void main(String[] args) {
        int no = 1;
        for (String[] s : SAMPLES) {
            System.out.println("\nSample " + no++);
            Runner r = new Runner(s);
            r.print();
            r.go();
            r.print();
        }
    }
}

class Runner {
    char[][] map;
    Point start, goal;
    Stack<Point> where = new Stack<>();
    Stack<Queue<Point>> todo = new Stack<>();

    Runner(String[] s) {
        map = new char[s.length][];
        for (int y = 0; y < s.length; y++) {
            map[y] = s[y].toCharArray();
            if (s[y].indexOf('s') > -1) start = new Point(s[y].indexOf('s'), y);
            if (s[y].indexOf('t') > -1) goal = new Point(s[y].indexOf('t'), y);
        }
    }

    void print() {
        System.out.println("  0123");
        for (int y = 0; y < map.length; y++) System.out.println(y + " " + new String(map[y]));
    }

    String s(Point p) { return "(" + p.x + "," + p.y + ")"; }

    String moves() {
        List<String> l = new ArrayList<>();
        for (Point p : todo.peek()) l.add(s(p));
        return "{ " + String.join(", ", l) + " }";
    }

    void push(Point p) {
        Queue<Point> q = new LinkedList<>();
        for (Point n : new Point[] {new Point(p.x, p.y - 1), new Point(p.x + 1, p.y), new Point(p.x, p.y + 1), new Point(p.x - 1, p.y)})
            if (n.y >= 0 && n.x >= 0 && n.y < map.length && n.x < map[0].length && (map[n.y][n.x] == ' ' || n.equals(goal))) q.add(n);
        where.push(p);
        todo.push(q);
        if (p != start) map[p.y][p.x] = '.';
        System.out.println("Visit " + s(p) + " => " + moves());
    }

    void go() {
        push(start);
        while (true) {
            Point n = todo.peek().poll();
            if (n == null) {
                Point p = where.pop();
                todo.pop();
                if (p == start) { System.out.println("No possible move, cannot backtrack anymore\nNo solution"); return; }
                map[p.y][p.x] = 'x';
                System.out.println("No possible move, backtrack to " + s(where.peek()));
                System.out.println("Re-visit " + s(where.peek()) + " => " + moves());
            } else {
                System.out.println("Next move " + s(n) + ", updated list: " + moves());
                if (n.equals(goal)) { System.out.println("Visit " + s(n) + " => Goal!"); return; }
                push(n);
            }
        }
    }
}
