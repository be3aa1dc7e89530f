import java.util.*;

public class Navigator {
    static int W, H, D;
    static Hashtable<Integer, Vector<Integer>> roads = new Hashtable<>();

    // a vertex is stored as the number zzzyyyxxx
    static int code(int x, int y, int z) { return z * 1000000 + y * 1000 + x; }

    static String heading(int diff) {
        switch (diff) {
            case 1: return "E";
            case -1: return "W";
            case 1000: return "S";
            case -1000: return "N";
            case 1000000: return "D";
            default: return "U";
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("MazeNav GPS v1.0");
        System.out.print("Map width....: "); W = scan.nextInt();
        System.out.print("Map height...: "); H = scan.nextInt();
        System.out.print("Map layers...: "); D = scan.nextInt();
        System.out.println("Map data.....:");
        int origin = 0, destination = 0;
        for (int z = 0; z < D; z++)
            for (int y = 0; y < H; y++) {
                String row = scan.next();
                for (int x = 0; x < W; x++) {
                    if (row.charAt(x) != 'X') roads.put(code(x, y, z), new Vector<>());
                    if (row.charAt(x) == 'S') origin = code(x, y, z);
                    if (row.charAt(x) == 'E') destination = code(x, y, z);
                }
            }
        for (int v : roads.keySet())
            for (int diff : new int[] {1, -1, 1000, -1000, 1000000, -1000000})
                if (roads.containsKey(v + diff)) roads.get(v).add(v + diff);

        System.out.println("Calculating route...");
        Map<Integer, Integer> previous = new HashMap<>();
        Queue<Integer> q = new LinkedList<>();
        previous.put(origin, null);
        q.offer(origin);
        while (!q.isEmpty()) {
            int v = q.poll();
            for (int n : roads.get(v))
                if (!previous.containsKey(n)) { previous.put(n, v); q.offer(n); }
        }
        if (!previous.containsKey(destination)) {
            System.out.println("Route unavailable: destination cannot be reached.");
            return;
        }
        Stack<Integer> route = new Stack<>();
        for (Integer v = destination; v != null; v = previous.get(v)) route.push(v);
        System.out.println("Distance.....: " + route.size() + " steps");
        System.out.print("Directions...: ");
        int at = route.pop();
        while (!route.empty()) {
            System.out.print(heading(route.peek() - at) + (route.size() > 1 ? ", " : "\n"));
            at = route.pop();
        }
        System.out.println("You have arrived at your destination.");
    }
}
