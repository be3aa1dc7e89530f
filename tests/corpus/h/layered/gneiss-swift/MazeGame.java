import java.util.*;

public class MazeGame {
    int w, h, d, s, e;
    HashMap<Integer, ArrayList<Integer>> adj;
    Scanner io = new Scanner(System.in);

    void newMaze() {
        System.out.print("Enter width: ");
        w = io.nextInt();
        System.out.print("Enter height: ");
        h = io.nextInt();
        System.out.print("Enter depth: ");
        d = io.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        adj = new HashMap<>();
        // id = z*1000000 + y*1000 + x
        for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) {
            String t = io.next();
            for (int x = 0; x < w; x++) {
                int id = z * 1000000 + y * 1000 + x;
                switch (t.charAt(x)) {
                    case 'X': continue;
                    case 'S': s = id; break;
                    case 'E': e = id; break;
                }
                adj.put(id, new ArrayList<>());
                for (int k = 1; k <= 1000000; k *= 1000)
                    if (adj.containsKey(id - k)) { adj.get(id).add(id - k); adj.get(id - k).add(id); }
            }
        }
    }

    void search(boolean best) {
        HashMap<Integer, Integer> p = new HashMap<>();
        LinkedList<Integer> fringe = new LinkedList<>();
        fringe.add(s);
        p.put(s, s);
        while (!fringe.isEmpty() && !p.containsKey(e)) {
            int u = best ? fringe.pollFirst() : fringe.pollLast();
            for (int v : adj.get(u)) if (p.get(v) == null) { p.put(v, u); fringe.add(v); }
        }
        if (!p.containsKey(e)) { System.out.println("Exit is not reachable!"); return; }
        Map<Integer, String> nm = Map.of(1, "E", -1, "W", 1000, "S", -1000, "N", 1000000, "D", -1000000, "U");
        String out = "";
        int len = 0;
        for (int v = e; v != s; v = p.get(v), len++) out = nm.get(v - p.get(v)) + " " + out;
        System.out.println((best ? "Optimal path" : "Path") + " (" + len + " steps): " + out);
    }

    public static void main(String[] args) {
        MazeGame g = new MazeGame();
        g.newMaze();
        while (true) {
            System.out.println("What would you like to do?");
            System.out.println("  a) Find any path (DFS)");
            System.out.println("  b) Find the best path and its cost (BFS)");
            System.out.println("  c) Enter a different maze");
            System.out.println("  d) Quit");
            String a = g.io.next();
            if (a.equalsIgnoreCase("a")) g.search(false);
            else if (a.equalsIgnoreCase("b")) g.search(true);
            else if (a.equalsIgnoreCase("c")) g.newMaze();
            else if (a.equalsIgnoreCase("d")) break;
        }
    }
}
