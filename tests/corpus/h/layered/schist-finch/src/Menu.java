import java.util.Scanner;

public class Menu {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Puzzle p = new Puzzle(s);
        while (true) {
            System.out.println();
            System.out.println("1. Solve suboptimally");
            System.out.println("2. Estimate optimal solution cost");
            System.out.println("3. Solve optimally");
            System.out.println("4. Enter new puzzle");
            System.out.println("5. Quit");
            System.out.print(":> ");
            String c = s.next();
            if (c.equals("5")) { System.out.println("Goodbye!"); break; }
            if (c.equals("4")) { p = new Puzzle(s); continue; }
            if (c.equals("1")) { System.out.println("Not implemented. Use optimal instead."); continue; }
            String r = p.best();
            if (r == null) System.out.println("Exit not reachable.");
            else if (c.equals("2")) System.out.println("Estimated cost: " + r.length());
            else {
                System.out.println("Finding Solution...");
                System.out.println("Optimal Path Cost: " + r.length());
                System.out.println("Optimal Path:");
                System.out.println(String.join(" ", r.split("")));
            }
        }
    }
}
