import java.util.*;
import java.util.stream.*;

public class Main {
    static Scanner obj = new Scanner(System.in);
    static List<List<Integer>> adj;
    static String flat;
    static int W, H, D;

    static int[] pos(int v) { return new int[] {v / (W * H), v / W % H, v % W}; }

    static int gap(int a, int b) {
        return IntStream.range(0, 3).map(k -> Math.abs(pos(a)[k] - pos(b)[k])).sum();
    }

    static void accept() {
        System.out.println("Kindly enter width, height and depth one by one :-");
        W = obj.nextInt(); H = obj.nextInt(); D = obj.nextInt();
        System.out.println("Kindly enter the rows :-");
        flat = Stream.generate(obj::next).limit(H * D).collect(Collectors.joining());
        adj = IntStream.range(0, flat.length())
            .mapToObj(v -> IntStream.of(v + W * H, v - W * H, v + W, v - W, v + 1, v - 1).distinct()
                .filter(u -> u >= 0 && u < flat.length() && gap(u, v) == 1)
                .filter(u -> flat.charAt(u) != 'X' && flat.charAt(v) != 'X')
                .boxed().collect(Collectors.toList()))
            .collect(Collectors.toList());
        System.out.println("Maze is accepted successfully.");
    }

    static void compute() {
        Map<Integer, String> route = new HashMap<>();
        Queue<Integer> q = new ArrayDeque<>();
        q.add(flat.indexOf('S'));
        route.put(q.peek(), "");
        while (!q.isEmpty()) {
            int v = q.remove();
            for (int u : adj.get(v)) {
                if (route.containsKey(u)) continue;
                int axis = 0;
                while (pos(u)[axis] == pos(v)[axis]) axis++;
                route.put(u, route.get(v) + (u < v ? "UNW" : "DSE").charAt(axis));
                q.add(u);
            }
        }
        String ans = route.get(flat.indexOf('E'));
        if (ans == null) System.out.println("Sorry!! Destination cannot be reached from source.");
        else System.out.println("Shortest path is :- " + String.join(",", ans.split("")) + "\nCost of the same is :- " + ans.length());
    }

    public static void main(String[] args) {
        while (true) {
            System.out.println("\n*********MENU*********");
            System.out.println("Press 1 to input the maze\nPress 2 to display adjacency list\nPress 3 for shortest path\nPress 4 to exit");
            System.out.print("Enter your choice :- ");
            int ch = obj.nextInt();
            if (ch == 4) break;
            else if (ch == 1) accept();
            else if (adj == null) System.out.println("Please input the maze first.");
            else if (ch == 2) IntStream.range(0, adj.size()).forEach(v -> System.out.println(v + " : " + adj.get(v)));
            else if (ch == 3) compute();
            else System.out.println("Wrong choice!!");
        }
    }
}
