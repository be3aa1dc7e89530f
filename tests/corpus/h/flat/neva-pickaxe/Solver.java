import java.io.File;
import java.util.ArrayList;
import java.util.Scanner;
import java.util.Stack;

public class Solver {
    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(new File("maze.txt"));
        int n = sc.nextInt();
        int m = sc.nextInt();
        sc.nextLine();
        char[][] arr = new char[n][];
        int start = 0, end = 0;
        System.out.println("The maze is");
        for (int i = 0; i < n; i++) {
            String s = sc.nextLine();
            while (s.length() < m) s += " ";
            arr[i] = s.toCharArray();
            if (s.contains("s")) start = i * m + s.indexOf("s");
            if (s.contains("t")) end = i * m + s.indexOf("t");
            System.out.println(i + " " + s);
        }
        Stack<Integer> stack = new Stack<>();
        stack.push(start);
        String word = "Visit ";
        while (stack.size() > 0) {
            int k = stack.peek(), i = k / m, j = k % m;
            if (k == end) {
                System.out.println("Visit " + p(k, m) + " => Goal!");
                return;
            }
            ArrayList<Integer> list = new ArrayList<>();
            if (i > 0 && free(arr[i - 1][j])) list.add(k - m);
            if (j < m - 1 && free(arr[i][j + 1])) list.add(k + 1);
            if (i < n - 1 && free(arr[i + 1][j])) list.add(k + m);
            if (j > 0 && free(arr[i][j - 1])) list.add(k - 1);
            System.out.print(word + p(k, m) + " => { ");
            for (int q : list) System.out.print(p(q, m) + " ");
            System.out.println("}");
            if (list.size() > 0) {
                if (k != start) arr[i][j] = '.';
                stack.push(list.get(0));
                System.out.println("Next move " + p(list.get(0), m));
                word = "Visit ";
            } else {
                if (k != start) arr[i][j] = 'x';
                stack.pop();
                if (stack.size() > 0) System.out.println("No possible move, backtrack to " + p(stack.peek(), m));
                word = "Re-visit ";
            }
        }
        System.out.println("No solution");
    }

    static boolean free(char c) { return c == ' ' || c == 't'; }

    static String p(int k, int m) { return "(" + k / m + "," + k % m + ")"; }
}
