// Right: reads the file named by its first argument; a package in nested folders.
package course.maze;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            System.err.println("Usage: java course.maze.Main FILE");
            System.exit(2);
        }
        Grid grid = new Grid(Path.of(args[0]));
        System.out.print("Maze loaded:\n" + grid + "\n");
        System.out.println(explore(grid));
        System.out.print("\nAfter the search:\n" + grid);
    }

    /** Prints the steps, and returns the one that ends the search. */
    private static String explore(Grid grid) {
        Deque<Grid.Node> stack = new ArrayDeque<>();
        Grid.Square square = grid.find('s');
        for (Grid.Square target = grid.find('t'); !square.equals(target);) {
            stack.push(grid.expand(square));
            grid.mark(square, '.');
            System.out.println("Visit " + square + " => " + stack.peek());
            while (stack.peek().moves().isEmpty()) {
                grid.mark(stack.pop().square(), 'x');
                if (stack.isEmpty()) {
                    return "No possible move, cannot backtrack anymore\nNo solution";
                }
                System.out.printf("No possible move, backtrack to %1$s%nRe-visit %1$s => %2$s%n",
                        stack.peek().square(), stack.peek());
            }
            square = stack.peek().moves().remove();
            System.out.println("Next move " + square + ", updated list: " + stack.peek());
        }
        return "Visit " + square + " => Goal!";
    }
}
