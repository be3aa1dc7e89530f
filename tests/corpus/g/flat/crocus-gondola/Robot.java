import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedList;

/* Robot in a maze. A position is kept in one int so I don't need a Point class. */
public class Robot {
    static final String PLAN =
        "s  #   \n" +
        "## # # \n" +
        "     # \n" +
        " ### #t\n";

    static char[][] floor;

    static int pack(int r, int c) { return r * 10 + c; }
    static int rowOf(int p) { return p / 10; }
    static int colOf(int p) { return p % 10; }
    static String gps(int p) { return "R" + rowOf(p) + "C" + colOf(p); }

    static void scan(char[][] f, int[] ends) {
        for (int r = 0; r < f.length; r++)
            for (int c = 0; c < f[r].length; c++) {
                int k = "st".indexOf(f[r][c]);
                if (k != -1) ends[k] = pack(r, c);
            }
    }

    // first element is the cell itself, after that come its moves
    static LinkedList<Integer> sense(int p) {
        LinkedList<Integer> l = new LinkedList<>();
        l.add(p);
        int[] d = {-1, 0, 1, 0, -1};
        for (int i = 0; i < 4; i++) {
            int r = rowOf(p) + d[i], c = colOf(p) + d[i + 1];
            if (r < 0 || c < 0 || r >= floor.length || c >= floor[0].length) continue;
            if (floor[r][c] == ' ' || floor[r][c] == 't') l.add(pack(r, c));
        }
        System.out.println("*beep* arrived " + gps(p) + " / exits detected: " + (l.size() - 1));
        return l;
    }

    static void camera(String label) {
        System.out.println("<<< " + label + " >>>");
        for (char[] r : floor) System.out.println(r);
    }

    public static void main(String[] args) {
        floor = PLAN.lines().map(String::toCharArray).toArray(char[][]::new);
        camera("MISSION MAP");
        int[] ends = new int[2];
        scan(floor, ends);
        Deque<LinkedList<Integer>> memory = new ArrayDeque<>();
        memory.push(sense(ends[0]));
        int battery = 0;
        while (!memory.isEmpty() && memory.peek().getFirst() != ends[1]) {
            LinkedList<Integer> now = memory.peek();
            int p = now.getFirst();
            battery++;
            if (p != ends[0]) floor[rowOf(p)][colOf(p)] = now.size() > 1 ? '.' : 'x';
            if (now.size() > 1) {
                memory.push(sense(now.remove(1)));
            } else {
                memory.pop();
                if (!memory.isEmpty()) System.out.println("*bonk* reversing to " + gps(memory.peek().getFirst()));
            }
        }
        System.out.println(memory.isEmpty() ? "MISSION FAILED: target unreachable" : "MISSION COMPLETE: target found");
        camera("FINAL MAP");
        System.out.println("battery used: " + battery + " units");
    }
}
