/** Solves a hard-coded maze; output format as in the specification. */
public class MazeApp {
    public static void main(String[] args) {
        char[][] maze = {
            {'#', 's', '#', '#'},
            {'#', ' ', '#', ' '},
            {'t', ' ', ' ', ' '},
            {'#', ' ', '#', ' '}
        };
        Position start = new Position(0, 0), target = new Position(0, 0);
        locate(maze, start, target);
        print(maze);
        solve(maze, start, target);
        print(maze);
    }

    static void locate(char[][] maze, Position start, Position target) {
        for (int r = 0; r < maze.length; r++)
            for (int c = 0; c < maze[r].length; c++) {
                Position p = maze[r][c] == 's' ? start : maze[r][c] == 't' ? target : null;
                if (p != null) { p.row = r; p.col = c; }
            }
    }

    static void print(char[][] maze) {
        String pad = "%" + String.valueOf(maze.length - 1).length() + "s ";
        System.out.printf(pad, "");
        for (int c = 0; c < maze[0].length; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < maze.length; r++) System.out.println(String.format(pad, r) + new String(maze[r]));
    }

    static void solve(char[][] maze, Position start, Position target) {
        PositionList.Stack stack = new PositionList.Stack();
        Position here = start;
        while (here.row != target.row || here.col != target.col) {
            here.findMoves(maze);
            stack.push(here);
            System.out.println("Visit " + here + " => " + here.moves);
            while (here.moves.isEmpty()) {
                stack.pop();
                if (stack.isEmpty()) {
                    System.out.println("No possible move, cannot backtrack anymore");
                    System.out.println("No solution");
                    return;
                }
                maze[here.row][here.col] = 'x';
                here = stack.peek();
                System.out.println("No possible move, backtrack to " + here);
                System.out.println("Re-visit " + here + " => " + here.moves);
            }
            if (here != start) maze[here.row][here.col] = '.';
            Position next = here.moves.removeHead();
            System.out.println("Next move " + next + ", updated list: " + here.moves);
            here = next;
        }
        System.out.println("Visit " + here + " => Goal!");
    }
}
