import java.util.*;

public class Puzzle {
    static Scanner s = new Scanner(System.in);
    static HashMap<String, ArrayList<String>> edges;
    static String from, to;

    static void input() {
        System.out.print("Enter width: ");
        int w = s.nextInt();
        System.out.print("Enter height: ");
        int h = s.nextInt();
        System.out.print("Enter depth: ");
        int d = s.nextInt();
        System.out.println("Enter the maze:");
        edges = new HashMap<>();
        for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) {
            String r = s.next();
            for (int x = 0; x < w; x++) {
                if (r.charAt(x) == 'X') continue;
                String me = x + "," + y + "," + z;
                edges.put(me, new ArrayList<>());
                both(me, (x - 1) + "," + y + "," + z, "W", "E");
                both(me, x + "," + (y - 1) + "," + z, "N", "S");
                both(me, x + "," + y + "," + (z - 1), "U", "D");
                if (r.charAt(x) == 'S') from = me;
                if (r.charAt(x) == 'E') to = me;
            }
        }
    }

    static void both(String a, String b, String ab, String ba) {
        if (!edges.containsKey(b)) return;
        edges.get(a).add(ab + b);
        edges.get(b).add(ba + a);
    }

    static String bfs() {
        HashMap<String, String> how = new HashMap<>();
        ArrayList<String> q = new ArrayList<>();
        how.put(from, "");
        q.add(from);
        for (int i = 0; i < q.size(); i++)
            for (String e : edges.get(q.get(i)))
                if (!how.containsKey(e.substring(1))) {
                    how.put(e.substring(1), how.get(q.get(i)) + e.charAt(0));
                    q.add(e.substring(1));
                }
        return how.get(to);
    }

    public static void main(String[] a) {
        input();
        while (true) {
            System.out.println("1 - Solve (optimal)\n2 - New puzzle\n3 - Exit");
            String c = s.next();
            if (c.equals("1")) {
                String p = bfs();
                if (p == null) System.out.println("Exit is unreachable");
                else System.out.println("Path: " + p.toLowerCase() + "\nCost: " + p.length());
            } else if (c.equals("2")) input();
            else if (c.equals("3")) return;
        }
    }
}
