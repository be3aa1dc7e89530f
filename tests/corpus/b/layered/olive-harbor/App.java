import java.util.*;

public class App {
    private final Scanner in = new Scanner(System.in);
    private Graph graph;
    private String cells;
    private int w, h;

    private int ask(String what) {
        System.out.print(what + " = ");
        return in.nextInt();
    }

    private void load() {
        w = ask("width");
        h = ask("height");
        int d = ask("depth");
        System.out.println("Map rows:");
        cells = "";
        for (int i = 0; i < h * d; i++) cells += in.next();
        graph = new Graph(cells.length());
        for (int i = 0; i < cells.length(); i++) {
            if (i % w > 0) link(i, i - 1);
            if (i / w % h > 0) link(i, i - w);
            if (i >= w * h) link(i, i - w * h);
        }
    }

    private void link(int a, int b) {
        if (cells.charAt(a) != 'X' && cells.charAt(b) != 'X') graph.join(a, b);
    }

    private String heading(int delta) {
        if (Math.abs(delta) == w * h) return delta > 0 ? "DOWN" : "UP";
        if (Math.abs(delta) == w) return delta > 0 ? "SOUTH" : "NORTH";
        return delta > 0 ? "EAST" : "WEST";
    }

    private String describe(List<Integer> path) {
        List<String> moves = new ArrayList<>();
        for (int i = 1; i < path.size(); i++) moves.add(heading(path.get(i) - path.get(i - 1)));
        return "Result{length=" + moves.size() + ", moves=" + moves + "}";
    }

    public static void main(String[] args) {
        App a = new App();
        while (true) {
            System.out.println("+---------------------+\n| L  Load a maze      |\n| F  Find best path   |\n| Q  Quit             |\n+---------------------+");
            if (!a.in.hasNext()) return;
            switch (a.in.next().toUpperCase()) {
                case "L": a.load(); break;
                case "F":
                    if (a.graph == null) System.out.println("Load a maze first.");
                    else System.out.println(a.graph.shortest(a.cells.indexOf('S'), a.cells.indexOf('E'))
                            .map(a::describe).orElse("Start and exit are not connected."));
                    break;
                case "Q": return;
                default: System.out.println("Unknown option.");
            }
        }
    }
}
