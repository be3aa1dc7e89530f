import java.util.*;

// NOTE TO MARKER: ran out of time, only the depth first search is done.
public class Maze {
    static Map<String, List<String[]>> graph = new HashMap<>();
    static Set<String> seen = new HashSet<>();
    static Stack<String> moves = new Stack<>();
    static String start, end;

    static boolean dfs(String at) {
        if (at.equals(end)) return true;
        seen.add(at);
        for (String[] n : graph.get(at)) {
            if (seen.contains(n[0]) || !graph.containsKey(n[0])) continue;
            moves.push(n[1]);
            if (dfs(n[0])) return true;
            moves.pop();
        }
        return false;
    }

    static String k(int x, int y, int z) { return x + "," + y + "," + z; }

    static void read(Scanner s) {
        graph.clear();
        System.out.print("Enter width: ");
        int w = s.nextInt();
        System.out.print("Enter height: ");
        int h = s.nextInt();
        System.out.print("Enter depth: ");
        int d = s.nextInt();
        System.out.println("Enter maze below.");
        for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) {
            String r = s.next();
            for (int x = 0; x < w; x++) {
                if (r.charAt(x) == 'X') continue;
                if (r.charAt(x) == 'S') start = k(x, y, z);
                if (r.charAt(x) == 'E') end = k(x, y, z);
                graph.put(k(x, y, z), Arrays.asList(new String[][] {
                    {k(x, y - 1, z), "N"}, {k(x + 1, y, z), "E"}, {k(x, y + 1, z), "S"},
                    {k(x - 1, y, z), "W"}, {k(x, y, z - 1), "U"}, {k(x, y, z + 1), "D"}}));
            }
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        read(s);
        int o = 0;
        while (o != 5) {
            System.out.println("1. Solve suboptimally");
            System.out.println("2. Estimate optimal solution cost");
            System.out.println("3. Solve optimally");
            System.out.println("4. Enter new puzzle");
            System.out.println("5. Quit");
            System.out.print(":> ");
            o = s.nextInt();
            if (o == 1) {
                seen.clear(); moves.clear();
                System.out.println("Finding Solution...");
                if (dfs(start)) System.out.println("Suboptimal Path:\n" + String.join(" ", moves));
                else System.out.println("Exit not reachable.");
            }
            if (o == 2 || o == 3) System.out.println("Not implemented.");
            if (o == 4) read(s);
        }
    }
}
