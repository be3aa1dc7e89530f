import java.io.File;
import java.util.Scanner;

public class Assignment
{
    static class Node
    {
        int r, c;
        Node next, moves;
        Node(int r, int c, Node next) { this.r = r; this.c = c; this.next = next; }
        public String toString() { return "(" + r + "," + c + ")"; }
    }

    static char maze[][];
    static int ROW, COL;
    static Node stack;

    static String list(Node n)
    {
        String out = "{ ";
        for (; n != null; n = n.next) out += n + (n.next == null ? " " : ", ");
        return out + "}";
    }

    static Node tryAdd(int r, int c, Node head)
    {
        if (r < 0 || r >= ROW || c < 0 || c >= COL) return head;
        if (maze[r][c] != ' ' && maze[r][c] != 't') return head;
        return new Node(r, c, head);
    }

    static void push(int r, int c)
    {
        stack = new Node(r, c, stack);
        stack.moves = tryAdd(r - 1, c, tryAdd(r, c + 1, tryAdd(r + 1, c, tryAdd(r, c - 1, null))));
        System.out.println("Visit " + stack + " => " + (maze[r][c] == 't' ? "Goal!" : list(stack.moves)));
    }

    static void find(char m[][], char ch, Node pos)
    {
        for (int k = 0; k < ROW * COL; k++)
            if (m[k / COL][k % COL] == ch) { pos.r = k / COL; pos.c = k % COL; }
    }

    static void display()
    {
        System.out.print("\t");
        for (int c = 0; c < COL; c++) System.out.print(c % 10);
        for (int r = 0; r < ROW; r++) System.out.print("\n" + r + "\t" + String.valueOf(maze[r]));
        System.out.println("\n");
    }

    public static void main(String args[]) throws Exception
    {
        Scanner file = new Scanner(new File("maze.txt"));
        ROW = file.nextInt();
        COL = file.nextInt();
        file.nextLine();
        maze = new char[ROW][];
        for (int r = 0; r < ROW; r++)
            maze[r] = String.format("%-" + COL + "s", file.hasNextLine() ? file.nextLine() : "").toCharArray();
        display();
        Node s = new Node(0, 0, null), t = new Node(0, 0, null);
        find(maze, 's', s);
        find(maze, 't', t);
        push(s.r, s.c);
        while (stack != null && !(stack.r == t.r && stack.c == t.c))
        {
            Node go = stack.moves;
            if (go != null)
            {
                if (maze[stack.r][stack.c] == ' ') maze[stack.r][stack.c] = '.';
                stack.moves = go.next;
                System.out.println("Next move " + go + ", updated list: " + list(stack.moves));
                push(go.r, go.c);
            }
            else
            {
                if (maze[stack.r][stack.c] == ' ') maze[stack.r][stack.c] = 'x';
                stack = stack.next;
                if (stack == null)
                    System.out.println("No possible move, cannot backtrack anymore\nNo solution");
                else
                    System.out.println("No possible move, backtrack to " + stack + "\nRe-visit " + stack + " => " + list(stack.moves));
            }
        }
        display();
    }
}
