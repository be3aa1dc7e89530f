import java.util.*;

/**
 * Works out how many steps the best path would be.
 * I could not get the backtracking to print the directions so I took it out.
 */
public class CostFinder {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Enter width: ");
        int width = keyboard.nextInt();
        System.out.print("Enter height: ");
        int height = keyboard.nextInt();
        System.out.print("Enter depth: ");
        int depth = keyboard.nextInt();
        System.out.println("Enter maze below:");
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < height * depth; i++) text.append(keyboard.next());

        int n = text.length();
        BitSet[] matrix = new BitSet[n];
        for (int i = 0; i < n; i++) matrix[i] = new BitSet(n);
        for (int i = 0; i < n; i++) {
            int[] others = { i % width == 0 ? -1 : i - 1, (i / width) % height == 0 ? -1 : i - width, i - width * height };
            for (int j : others) {
                if (j >= 0 && text.charAt(i) != 'X' && text.charAt(j) != 'X') {
                    matrix[i].set(j);
                    matrix[j].set(i);
                }
            }
        }

        BitSet reached = new BitSet(n);
        reached.set(text.indexOf("S"));
        int cost = 0;
        while (!reached.get(text.indexOf("E"))) {
            BitSet more = (BitSet) reached.clone();
            reached.stream().forEach(i -> more.or(matrix[i]));
            if (more.equals(reached)) {
                System.out.println("Exit not reachable.");
                return;
            }
            reached = more;
            cost++;
        }
        System.out.println("Estimated optimal solution cost: " + cost);
        // System.out.println("Path: " + trace(parent, end));
    }
}
