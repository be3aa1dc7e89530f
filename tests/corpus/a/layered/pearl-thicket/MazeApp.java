import java.util.Scanner;

public class MazeApp {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("=========== 3D MAZE RUNNER v1.0 ===========");
        String answer;
        do {
            System.out.print("Please enter the width: ");
            int w = kb.nextInt();
            System.out.print("Please enter the height: ");
            int h = kb.nextInt();
            System.out.print("Please enter the number of layers: ");
            int d = kb.nextInt();
            System.out.println("Please enter the maze:");
            String[] rows = new String[h * d];
            for (int i = 0; i < rows.length; i++) rows[i] = kb.next();
            System.out.println("You entered:");
            for (int i = 0; i < rows.length; i++) {
                if (i % h == 0) System.out.println("-- layer " + (i / h + 1) + " --");
                System.out.println(rows[i]);
            }
            new MazeGraph(String.join("", rows), w, h).report();
            System.out.print("Would you like to try another maze? (yes/no) ");
            answer = kb.hasNext() ? kb.next() : "no";
        } while (answer.toLowerCase().startsWith("y"));
        System.out.println("Thank you for playing.");
    }
}
