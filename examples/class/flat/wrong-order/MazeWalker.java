// Wrong: tries down, right, up, left instead of up, right, down, left.
import java.util.LinkedList;
import java.util.Scanner;
import java.util.Stack;

public class MazeWalker {
    enum Direction {
        DOWN(1, 0), RIGHT(0, 1), UP(-1, 0), LEFT(0, -1);

        final int down, across;

        Direction(int down, int across) {
            this.down = down;
            this.across = across;
        }
    }

    static StringBuilder[] maze;

    static class Stop {
        final int row, column;
        final LinkedList<Stop> ahead = new LinkedList<>();

        Stop(int row, int column) { this.row = row; this.column = column; }

        char symbol() {
            boolean outside = row < 0 || row >= maze.length || column < 0 || column >= maze[row].length();
            return outside ? '#' : maze[row].charAt(column);
        }

        String place() { return "(" + row + "," + column + ")"; }

        String options() {
            return "{ " + String.join(", ", ahead.stream().map(Stop::place).toList()) + " }";
        }

        Stop arrive() {
            for (Direction d : Direction.values()) {
                Stop other = new Stop(row + d.down, column + d.across);
                if (other.symbol() == ' ' || other.symbol() == 't') ahead.addLast(other);
            }
            if (symbol() == ' ') maze[row].setCharAt(column, '.');
            System.out.println("Visit " + place() + " => " + (symbol() == 't' ? "Goal!" : options()));
            return this;
        }
    }

    static void picture(String caption) {
        int columns = maze[0].length();
        System.out.println(caption);
        System.out.println("   " + "0123456789".repeat(columns / 10 + 1).substring(0, columns));
        int label = 0;
        for (StringBuilder line : maze) System.out.printf("%2d %s%n", label++, line);
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        maze = new StringBuilder[keyboard.nextInt()];
        int columns = keyboard.nextInt();
        keyboard.nextLine();
        Stop start = null;
        for (int i = 0; i < maze.length; i++) {
            maze[i] = new StringBuilder(keyboard.nextLine());
            while (maze[i].length() < columns) maze[i].append(' ');
            if (maze[i].indexOf("s") >= 0) start = new Stop(i, maze[i].indexOf("s"));
        }
        picture("The question:");

        Stack<Stop> behind = new Stack<>();
        Stop now = start.arrive();
        while (now.symbol() != 't') {
            Stop next = now.ahead.pollFirst();
            if (next != null) {
                System.out.println("Next move " + next.place() + ", updated list: " + now.options());
                behind.push(now);
                now = next.arrive();
            } else if (behind.empty()) {
                System.out.println("No possible move, cannot backtrack anymore\nNo solution");
                break;
            } else {
                maze[now.row].setCharAt(now.column, 'x');
                now = behind.pop();
                System.out.println("No possible move, backtrack to " + now.place());
                System.out.println("Re-visit " + now.place() + " => " + now.options());
            }
        }
        picture("The result:");
    }
}
