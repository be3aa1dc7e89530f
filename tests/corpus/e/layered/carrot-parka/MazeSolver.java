import java.util.Scanner;

public class MazeSolver {
    private final Scanner in = new Scanner(System.in);
    private Graph graph;
    private int start, exit, estimate;

    private int ask(String prompt) {
        System.out.print(prompt);
        return in.nextInt();
    }

    private void load() {
        int w = ask("Enter width: "), h = ask("Enter height: "), d = ask("Enter depth: ");
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        StringBuilder m = new StringBuilder();
        while (m.length() < w * h * d) {
            String row = in.next();
            if (row.length() == w) m.append(row);
        }
        graph = new Graph(m.length());
        start = m.indexOf("S");
        exit = m.indexOf("E");
        int[] stride = {1, w, w * h}, size = {w, h, d};
        estimate = 0;
        for (int a = 0; a < 3; a++) {
            estimate += Math.abs(start / stride[a] % size[a] - exit / stride[a] % size[a]);
            for (int v = 0; v < m.length(); v++)
                if (v / stride[a] % size[a] > 0 && m.charAt(v) != 'X' && m.charAt(v - stride[a]) != 'X') {
                    graph.add(v, v - stride[a], "WNU".charAt(a));
                    graph.add(v - stride[a], v, "ESD".charAt(a));
                }
        }
    }

    public MazeSolver() {
        load();
        while (true) {
            switch (ask("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ")) {
                case 1: System.out.println("Not implemented. Use optimal instead."); break;
                case 2: System.out.println("Estimated cost: at least " + estimate); break;
                case 3:
                    System.out.println("Finding Solution...");
                    String p = graph.shortest(start, exit);
                    if (p == null) System.out.println("Exit not reachable.");
                    else System.out.println("Optimal Path Cost: " + p.length() + "\nOptimal Path:\n" + String.join(" ", p.split("")));
                    break;
                case 4: load(); break;
                case 5: System.out.println("Goodbye!"); return;
            }
        }
    }

    public static void main(String[] args) { new MazeSolver(); }
}
