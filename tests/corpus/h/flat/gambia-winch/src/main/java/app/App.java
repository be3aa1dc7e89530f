package app;

import java.io.IOException;
import java.nio.file.Paths;
import java.util.*;
import java.util.stream.*;

public class App {
    static String label(List<Integer> p) { return "(" + p.get(0) + "," + p.get(1) + ")"; }

    static String labels(Collection<List<Integer>> ps) {
        return ps.stream().map(p -> " " + label(p)).collect(Collectors.joining(",", "{", " }"));
    }

    public static void main(String[] args) throws IOException {
        Grid grid = new Grid(Paths.get("data", "maze.txt"));
        grid.print();
        List<Integer> start = grid.find('s'), target = grid.find('t');
        Stack<Map.Entry<List<Integer>, LinkedList<List<Integer>>>> stack = new Stack<>();
        stack.push(Map.entry(start, grid.neighbours(start)));
        String prefix = "Visit ";
        while (!stack.isEmpty()) {
            var here = stack.peek().getKey();
            var moves = stack.peek().getValue();
            if (here.equals(target)) {
                System.out.println(prefix + label(here) + " => Goal!");
                break;
            }
            System.out.println(prefix + label(here) + " => " + labels(moves));
            if (moves.isEmpty()) {
                grid.set(here, 'x');
                stack.pop();
                prefix = "Re-visit ";
                if (stack.isEmpty()) System.out.println("No possible move, cannot backtrack anymore\nNo solution");
                else System.out.println("No possible move, backtrack to " + label(stack.peek().getKey()));
            } else {
                grid.set(here, '.');
                var next = moves.removeFirst();
                System.out.println("Next move " + label(next) + ", updated list: " + labels(moves));
                stack.push(Map.entry(next, grid.neighbours(next)));
                prefix = "Visit ";
            }
        }
        grid.print();
    }
}
