import java.util.*;

public class Solver {
    static Cell first;

    static void getMaze(Scanner k) {
        System.out.print("Enter width: ");
        int w = k.nextInt();
        System.out.print("Enter height: ");
        int h = k.nextInt();
        System.out.print("Enter depth: ");
        int d = k.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        Cell[][] rows = new Cell[h * d][w];
        for (int i = 0; i < h * d; i++) {
            String t = k.next();
            for (int j = 0; j < w; j++) {
                Cell c = rows[i][j] = new Cell(t.charAt(j));
                if (c.ch == 'S') first = c;
                if (j > 0) c.connect(rows[i][j - 1], 'W', 'E');
                if (i % h > 0) c.connect(rows[i - 1][j], 'N', 'S');
                if (i >= h) c.connect(rows[i - h][j], 'U', 'D');
            }
        }
    }

    static void bfs() {
        System.out.println("Finding Solution...");
        Map<Cell, String> visited = new HashMap<>();
        Deque<Cell> queue = new LinkedList<>();
        queue.push(first);
        visited.put(first, "");
        while (!queue.isEmpty()) {
            Cell c = queue.pop();
            String sofar = visited.get(c);
            if (c.ch == 'E') {
                System.out.println("Optimal Path Cost: " + sofar.length());
                System.out.println("Optimal Path:");
                System.out.println(sofar.replace("", " ").trim());
                return;
            }
            c.out.forEach((dir, n) -> {
                if (!visited.containsKey(n)) {
                    visited.put(n, sofar + dir);
                    queue.push(n);
                }
            });
        }
        System.out.println("Exit not reachable.");
    }

    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        getMaze(k);
        boolean running = true;
        while (running) {
            System.out.println("1. Solve suboptimally");
            System.out.println("2. Estimate optimal solution cost");
            System.out.println("3. Solve optimally");
            System.out.println("4. Enter new puzzle");
            System.out.println("5. Quit");
            System.out.print(":> ");
            switch (k.nextInt()) {
                case 3: bfs(); break;
                case 4: getMaze(k); break;
                case 5: running = false; break;
                default: System.out.println("Not implemented. Use optimal instead.");
            }
        }
        System.out.println("Goodbye!");
    }
}
