import java.util.Scanner;

// I store a position as one number, row*1000+col, because I could not return two ints
public class MyFirstMaze {
    static char maze[][];
    static Thing topOfStack = null;

    static class Move { int number; Move next; }
    static class Thing { int number; Move head; Move tail; Thing under; }

    static String nice(int number) {
        return "row=" + number / 1000 + " col=" + number % 1000;
    }

    static int whereIs(char[][] m, char letter) {
        int answer = -1;
        for (int i = 0; i <= m.length - 1; i++)
            for (int j = 0; j <= m[0].length - 1; j++)
                if (m[i][j] == letter) answer = i * 1000 + j;
        return answer;
    }

    static void maybeAdd(int i, int j, String word) {
        System.out.print("    checking " + word + "... ");
        if (i == -1 || j == -1 || i == maze.length || j == maze[0].length) {
            System.out.println("thats outside");
        } else if (maze[i][j] == '#') {
            System.out.println("wall");
        } else if (maze[i][j] == '.' || maze[i][j] == 'x' || maze[i][j] == 's') {
            System.out.println("been there");
        } else {
            System.out.println("ok! adding " + nice(i * 1000 + j));
            Move m = new Move();
            m.number = i * 1000 + j;
            if (topOfStack.head == null) topOfStack.head = m;
            else topOfStack.tail.next = m;
            topOfStack.tail = m;
        }
    }

    static void push(int number) {
        Thing t = new Thing();
        t.number = number;
        t.under = topOfStack;
        topOfStack = t;
        System.out.println("Standing on " + nice(number));
        int i = number / 1000, j = number % 1000;
        if (maze[i][j] == 't') return;
        if (maze[i][j] != 's') maze[i][j] = '.';
        maybeAdd(i - 1, j, "up");
        maybeAdd(i, j + 1, "right");
        maybeAdd(i + 1, j, "down");
        maybeAdd(i, j - 1, "left");
    }

    static void pop() {
        if (topOfStack.under != null) {
            maze[topOfStack.number / 1000][topOfStack.number % 1000] = 'x';
            System.out.println("Nothing left to try so I step back to " + nice(topOfStack.under.number));
        }
        topOfStack = topOfStack.under;
    }

    public static void main(String[] args) {
        maze = new char[5][];
        maze[0] = "##  #t".toCharArray();
        maze[1] = "s  ## ".toCharArray();
        maze[2] = "# #   ".toCharArray();
        maze[3] = "#   ##".toCharArray();
        maze[4] = "## ###".toCharArray();
        System.out.println("Good day! Todays maze is:");
        for (int i = 0; i < maze.length; i++) System.out.println("     " + String.valueOf(maze[i]));
        System.out.println("Press ENTER when you are ready to see me solve it");
        Scanner keyboard = new Scanner(System.in);
        if (keyboard.hasNextLine()) keyboard.nextLine();
        int end = whereIs(maze, 't');
        push(whereIs(maze, 's'));
        while (topOfStack != null && topOfStack.number != end) {
            if (topOfStack.head == null) {
                pop();
            } else {
                int n = topOfStack.head.number;
                topOfStack.head = topOfStack.head.next;
                push(n);
            }
        }
        if (topOfStack == null) System.out.println("Unfortunately the target can not be reached.");
        else System.out.println("Which is the target. Finally!");
        System.out.println("My answer (dots = good way, x = wrong way):");
        for (int i = 0; i < maze.length; i++) System.out.println("     " + String.valueOf(maze[i]));
    }
}
