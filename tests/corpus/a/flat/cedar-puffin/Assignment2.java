import java.util.LinkedList;
import java.util.Stack;

public class Assignment2 {
    static char[][] maze = {
        {'#', 's', '#', '#'},
        {'#', ' ', ' ', ' '},
        {'#', ' ', '#', '#'},
        {'#', 't', '#', '#'}
    };

    static class Cell {
        int r, c;
        LinkedList<Cell> moves;
        Cell(int r, int c) { this.r = r; this.c = c; }
        public String toString() { return "<" + r + " " + c + ">"; }
    }

    static boolean ok(int r, int c) {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return false;
        return maze[r][c] == ' ' || maze[r][c] == 't';
    }

    static LinkedList<Cell> getMoves(int r, int c) {
        LinkedList<Cell> list = new LinkedList<Cell>();
        if (ok(r - 1, c)) list.push(new Cell(r - 1, c)); // up
        if (ok(r, c + 1)) list.push(new Cell(r, c + 1)); // right
        if (ok(r + 1, c)) list.push(new Cell(r + 1, c)); // down
        if (ok(r, c - 1)) list.push(new Cell(r, c - 1)); // left
        return list;
    }

    static void printMaze() {
        for (int i = 0; i < maze.length; i++) {
            for (int j = 0; j < maze[i].length; j++) System.out.print(maze[i][j] + " ");
            System.out.println();
        }
    }

    static void findST(char[][] m, Cell s, Cell t) {
        for (int i = 0; i < m.length; i++)
            for (int j = 0; j < m[i].length; j++) {
                if (m[i][j] == 's') { s.r = i; s.c = j; }
                else if (m[i][j] == 't') { t.r = i; t.c = j; }
            }
    }

    public static void main(String[] args) {
        Cell s = new Cell(0, 0), t = new Cell(0, 0);
        findST(maze, s, t);
        System.out.println("The question is:");
        printMaze();
        Stack<Cell> stack = new Stack<Cell>();
        stack.push(s);
        int step = 1;
        while (!stack.empty()) {
            Cell now = stack.peek();
            System.out.print("Step " + step++ + ": I am at " + now);
            if (now.r == t.r && now.c == t.c) {
                System.out.println(" and it is the target!!");
                break;
            }
            if (now.moves == null) now.moves = getMoves(now.r, now.c);
            if (now.moves.isEmpty()) {
                System.out.println(" and cannot move, so go back");
                if (now != s) maze[now.r][now.c] = 'x';
                stack.pop();
            } else {
                System.out.println(" and can move to " + now.moves);
                if (now != s) maze[now.r][now.c] = '.';
                stack.push(now.moves.removeFirst());
            }
        }
        if (stack.empty()) System.out.println("Sorry, this maze has no answer");
        System.out.println("The result is:");
        printMaze();
    }
}
