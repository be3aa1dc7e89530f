import java.util.LinkedList;
import java.util.Scanner;

public class MazeProgram {
    static Scanner keyboard = new Scanner(System.in);
    static LinkedList<Integer>[] list; // this is the graph
    static int width, height, depth, theStart, theEnd;

    @SuppressWarnings("unchecked")
    static void typeInMaze() {
        System.out.print("What is the width? ");
        width = Integer.parseInt(keyboard.nextLine().trim());
        System.out.print("What is the height? ");
        height = Integer.parseInt(keyboard.nextLine().trim());
        System.out.print("What is the depth? ");
        depth = Integer.parseInt(keyboard.nextLine().trim());
        System.out.println("Great, go ahead and type the maze.");
        list = new LinkedList[width * height * depth];
        int number = 0;
        for (int i = 0; i < depth; i++) {
            for (int j = 0; j < height; j++) {
                String line = keyboard.nextLine();
                for (int k = 0; k < width; k++) {
                    char letter = line.charAt(k);
                    if (letter == 'S') { theStart = number; }
                    if (letter == 'E') { theEnd = number; }
                    if (letter != 'X') {
                        list[number] = new LinkedList<Integer>();
                        if (k > 0) { connect(number, number - 1); }
                        if (j > 0) { connect(number, number - width); }
                        if (i > 0) { connect(number, number - width * height); }
                    }
                    number = number + 1; // go to next number
                }
            }
        }
    }

    static void connect(int one, int two) {
        if (list[two] != null) {
            list[one].add(two);
            list[two].add(one);
        }
    }

    static String whichWay(int change) {
        if (change == width * height) { return "Down"; }
        if (change == -width * height) { return "Up"; }
        if (change == width) { return "South"; }
        if (change == -width) { return "North"; }
        if (change == 1) { return "East"; }
        return "West";
    }

    static void findTheWay() {
        String[] words = new String[list.length];
        int[] howFar = new int[list.length];
        LinkedList<Integer> lineUp = new LinkedList<Integer>();
        lineUp.add(theStart);
        words[theStart] = "Start";
        while (lineUp.size() > 0) {
            int me = lineUp.removeFirst();
            for (int you : list[me]) {
                if (words[you] == null) {
                    words[you] = words[me] + " > " + whichWay(you - me);
                    howFar[you] = howFar[me] + 1;
                    lineUp.add(you);
                }
            }
        }
        if (words[theEnd] == null) {
            System.out.println("Unfortunately there isn't any path. Better luck next time!");
        } else {
            System.out.println("Good news, it takes " + howFar[theEnd] + " steps!\n" + words[theEnd] + " > Finish");
        }
    }

    public static void main(String[] args) {
        typeInMaze();
        while (true) {
            System.out.println("Type SOLVE to solve it, NEW for a new maze, or STOP to stop.");
            String answer = keyboard.nextLine().trim();
            if (answer.equalsIgnoreCase("solve")) { findTheWay(); }
            if (answer.equalsIgnoreCase("new")) { typeInMaze(); }
            if (answer.equalsIgnoreCase("stop")) { break; }
        }
    }
}
