import java.util.Scanner;

public class Navigator {
    public static void main(String[] args) {
        Scanner tty = new Scanner(System.in);
        String key = "L";
        Graph<Integer> graph = null;
        int source = 0, target = 0;
        while (!key.equals("Q")) {
            if (key.equals("L")) {
                System.out.print("[nav] dimensions (W H D): ");
                int w = tty.nextInt(), h = tty.nextInt(), d = tty.nextInt(), id = 0;
                System.out.println("[nav] awaiting " + h * d + " rows");
                graph = new Graph<>();
                for (int line = 0; line < h * d; line++)
                    for (char c : tty.next().toCharArray()) {
                        if (c != 'X') {
                            graph.add(id);
                            if (id % w > 0) graph.join(id, id - 1, 'W', 'E');
                            if (line % h > 0) graph.join(id, id - w, 'N', 'S');
                            if (line >= h) graph.join(id, id - w * h, 'U', 'D');
                        }
                        if (c == 'S') source = id;
                        if (c == 'E') target = id;
                        id++;
                    }
            } else if (key.equals("F")) {
                String plan = graph.shortest(source, target);
                System.out.println(plan == null ? "[nav] destination unreachable"
                        : "[nav] plan " + plan + " (" + plan.length() + " hops)");
            }
            System.out.print("[F]astest path  [L]oad maze  [Q]uit > ");
            key = tty.hasNext() ? tty.next().toUpperCase() : "Q";
        }
    }
}
