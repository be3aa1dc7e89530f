package ca.cosc.a4;

import ca.cosc.a4.graph.MatrixGraph;
import java.util.*;

public class Runner {
    private static final Scanner IN = new Scanner(System.in);

    private static int number(String prompt) {
        while (true) {
            System.out.print(prompt);
            try {
                return Integer.parseInt(IN.next());
            } catch (NumberFormatException e) {
                System.out.println("That's not a number.");
            }
        }
    }

    private static MatrixGraph puzzle() {
        int w = number("Enter width: "), h = number("Enter height: "), d = number("Enter depth: ");
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        List<String> rows = new ArrayList<>();
        while (rows.size() < h * d) {
            String r = IN.next();
            if (r.matches("[XOSE]{" + w + "}")) rows.add(r);
            else System.out.println("Bad row, try again");
        }
        return new MatrixGraph(rows, h);
    }

    public static void main(String[] args) {
        MatrixGraph g = puzzle();
        while (true) {
            int c = number("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ");
            if (c == 3) break;
            if (c == 2) g = puzzle();
            if (c == 1) {
                System.out.println("Finding Solution...");
                System.out.println(g.solve().map(p -> "Optimal Path Cost: " + p.size() + "\nOptimal Path:\n" + String.join(" ", p))
                        .orElse("Exit not reachable."));
            }
        }
        System.out.println("Goodbye!");
    }
}
