import java.util.*;

public class assignment4 {
    static ArrayList<Integer> xs = new ArrayList<Integer>();
    static ArrayList<Integer> ys = new ArrayList<Integer>();
    static ArrayList<Integer> zs = new ArrayList<Integer>();

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in); //makes the scanner
        System.out.println("Hi professor! This is my Assignment 4. It does part 1, 2, 3 and 4 all together.");
        System.out.println("Please can you type the width and press enter");
        int number1 = keyboard.nextInt();
        System.out.println("Thank you. Now the height");
        int number2 = keyboard.nextInt();
        System.out.println("Thank you. Now the depth (put 1 if its flat)");
        int number3 = keyboard.nextInt();
        System.out.println("Now the maze, S is start E is exit and its the letter O not zero");
        int theStart = 0;
        int theEnd = 0;
        for (int i = 0; i < number3; i++) {
            for (int j = 0; j < number2; j++) {
                String word = keyboard.next();
                for (int k = 0; k < number1; k++) {
                    String letter = word.substring(k, k + 1);
                    if (letter.equals("S")) { theStart = xs.size(); }
                    if (letter.equals("E")) { theEnd = xs.size(); }
                    if (letter.equals("X") == false) { xs.add(k); ys.add(j); zs.add(i); }
                }
            }
        }
        int amount = xs.size();
        System.out.println("Making the matrix, it is " + amount + " by " + amount + " so please wait");
        BitSet[] matrix = new BitSet[amount]; //the TA said use this because int[][] ran out of memory
        for (int a = 0; a < amount; a++) {
            matrix[a] = new BitSet();
            for (int b = 0; b < a; b++) {
                if (zs.get(a) - zs.get(b) > 1) { continue; }
                int apart = Math.abs(xs.get(a) - xs.get(b)) + Math.abs(ys.get(a) - ys.get(b)) + Math.abs(zs.get(a) - zs.get(b));
                if (apart == 1) { matrix[a].set(b); matrix[b].set(a); }
            }
        }
        System.out.println("Done!");
        String[] sentence = new String[amount];
        int[] howFar = new int[amount];
        sentence[theStart] = "";
        LinkedList<Integer> line = new LinkedList<Integer>();
        line.add(theStart);
        while (line.size() != 0) {
            int a = line.removeFirst();
            for (int b = matrix[a].nextSetBit(0); b != -1; b = matrix[a].nextSetBit(b + 1)) {
                if (sentence[b] == null) {
                    String way = "";
                    if (xs.get(b) > xs.get(a)) { way = "East"; }
                    else if (xs.get(b) < xs.get(a)) { way = "West"; }
                    else if (ys.get(b) > ys.get(a)) { way = "South"; }
                    else if (ys.get(b) < ys.get(a)) { way = "North"; }
                    else if (zs.get(b) > zs.get(a)) { way = "Down"; }
                    else { way = "Up"; }
                    sentence[b] = sentence[a] + "go " + way + " and then ";
                    howFar[b] = howFar[a] + 1; //add one
                    line.addLast(b);
                }
            }
        }
        if (sentence[theEnd] == null) {
            System.out.println("I am sorry but I think this maze is impossible because the walls are in the way.");
        } else {
            System.out.println("What you do is " + sentence[theEnd] + "you are there!!");
            System.out.println("The amount of steps that was is: " + howFar[theEnd]);
        }
        System.out.println("Thank you for using my program");
    }
}
