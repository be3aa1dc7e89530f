import java.io.FileReader;
import java.util.Scanner;

public class MazeMain {
    static char[][] maze;
    static int row, column;

    static String xy(int[] p) { return "(" + p[0] + "," + p[1] + ")"; }

    static void printMaze() {
        String h = "  ";
        for (int j = 0; j < column; j++) h += j % 10;
        System.out.println(h);
        for (int i = 0; i < row; i++) System.out.println(i + " " + new String(maze[i]));
    }

    public static void main(String[] args) throws Exception {
        Scanner file = new Scanner(new FileReader("maze.txt"));
        row = file.nextInt();
        column = file.nextInt();
        file.nextLine();
        maze = new char[row][];
        int[] p = null, t = null;
        for (int i = 0; i < row; i++) {
            maze[i] = file.nextLine().toCharArray();
            for (int j = 0; j < column; j++) {
                if (maze[i][j] == 's') p = new int[] { i, j };
                if (maze[i][j] == 't') t = new int[] { i, j };
            }
        }
        printMaze();
        Stack s = new Stack();
        int[] a = { -1, 0, 1, 0 }, b = { 0, 1, 0, -1 };
        boolean fail = false;
        while (!fail && (p[0] != t[0] || p[1] != t[1])) {
            LinkedList l = new LinkedList();
            for (int k = 0; k < 4; k++) {
                int i = p[0] + a[k], j = p[1] + b[k];
                if (i >= 0 && j >= 0 && i < row && j < column && (maze[i][j] == ' ' || maze[i][j] == 't')) l.add(i, j);
            }
            s.push(p, l);
            if (s.top > 0) maze[p[0]][p[1]] = '.';
            System.out.println("Visit " + xy(p) + " => " + l);
            while (s.top > 0 && s.topList().head == null) {
                maze[s.topPos()[0]][s.topPos()[1]] = 'x';
                s.pop();
                System.out.println("No possible move, backtrack to " + xy(s.topPos()));
                System.out.println("Re-visit " + xy(s.topPos()) + " => " + s.topList());
            }
            fail = s.topList().head == null;
            if (!fail) {
                p = s.topList().removeFirst();
                System.out.println("Next move " + xy(p) + ", updated list: " + s.topList());
            }
        }
        if (fail) System.out.println("No possible move, cannot backtrack anymore\nNo solution");
        else System.out.println("Visit " + xy(p) + " => Goal!");
        printMaze();
    }
}
