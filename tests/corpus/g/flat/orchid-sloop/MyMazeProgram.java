import java.util.Scanner;

// My maze program. The TA said we can put everything in one file.
public class MyMazeProgram {
    static char[][] mazeA = {
        {'#', 's', '#', '#'},
        {'#', ' ', '#', ' '},
        {'t', ' ', ' ', ' '},
        {'#', ' ', '#', ' '}};
    static char[][] mazeB = {
        {'#', 's', '#', '#'},
        {'#', ' ', '#', '#'},
        {'#', ' ', '#', '#'},
        {'#', '#', '#', 't'}};
    static char[][] m;
    static Box top = null; // this is the stack

    static class Box {
        int row, column;
        Box nextChoice; // the linked list goes sideways
        Box under;      // the stack goes down
        Box(int a, int b) { row = a; column = b; }
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Hello and welcome!! I prepared some mazes for you.");
        System.out.println("  A) the one with many branches");
        System.out.println("  B) the tricky one");
        while (m == null) {
            System.out.print("Please kindly type a letter: ");
            if (keyboard.hasNext() == false) return;
            String answer = keyboard.next();
            if (answer.equalsIgnoreCase("A")) m = mazeA;
            else if (answer.equalsIgnoreCase("B")) m = mazeB;
            else System.out.println("Sorry I don't have that one.");
        }
        System.out.println("\nGood choice! Here it is:");
        printMaze();
        Box s = new Box(0, 0);
        Box t = new Box(0, 0);
        findBoth(m, s, t);
        push(s.row, s.column);
        boolean happy = false;
        while (top != null && happy == false) {
            if (top.row == t.row && top.column == t.column) {
                happy = true;
            } else if (top.nextChoice != null) {
                Box c = top.nextChoice;
                top.nextChoice = c.nextChoice;
                if (isOk(c.row, c.column) == true) push(c.row, c.column);
            } else {
                if (m[top.row][top.column] == '.') m[top.row][top.column] = 'x';
                top = top.under;
                if (top != null) System.out.println("Oh no, dead end. Going back to row " + top.row + ", column " + top.column + ".");
            }
        }
        if (happy == true) System.out.println("Yay, that is the target!");
        else System.out.println("Unfortunately the target can not be reached.");
        printMaze();
        System.out.println("Have a nice day!");
    }

    static void push(int r, int c) {
        Box b = new Box(r, c);
        Box last = b;
        if (isOk(r - 1, c)) { last.nextChoice = new Box(r - 1, c); last = last.nextChoice; }
        if (isOk(r, c + 1)) { last.nextChoice = new Box(r, c + 1); last = last.nextChoice; }
        if (isOk(r + 1, c)) { last.nextChoice = new Box(r + 1, c); last = last.nextChoice; }
        if (isOk(r, c - 1)) { last.nextChoice = new Box(r, c - 1); }
        b.under = top;
        top = b;
        if (m[r][c] == ' ') m[r][c] = '.';
        System.out.println("Now I step on row " + r + ", column " + c + ".");
    }

    static boolean isOk(int r, int c) {
        try {
            return m[r][c] == ' ' || m[r][c] == 't';
        } catch (ArrayIndexOutOfBoundsException e) {
            return false; // fell off the maze
        }
    }

    static void findBoth(char[][] maze, Box s, Box t) {
        for (int i = 0; i < maze.length; i++) {
            for (int j = 0; j < maze[i].length; j++) {
                if (maze[i][j] == 's') { s.row = i; s.column = j; }
                if (maze[i][j] == 't') { t.row = i; t.column = j; }
            }
        }
    }

    static void printMaze() {
        for (int i = 0; i < m.length; i++) {
            for (int j = 0; j < m[i].length; j++) System.out.print("[" + m[i][j] + "]");
            System.out.println();
        }
    }
}
