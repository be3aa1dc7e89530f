// AIM: To write a menu driven program for shortest path in maze using graph
import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static ArrayList<ArrayList<int[]>> adj;
    static int src, dest, n;

    static String get() throws IOException {
        String s;
        do { s = br.readLine().trim(); } while (s.length() == 0);
        return s;
    }

    static void addEdge(int u, int v, char p, char q) {
        adj.get(u).add(new int[] {v, p});
        adj.get(v).add(new int[] {u, q});
    }

    static void accept() throws IOException {
        System.out.println("Kindly enter the no. of columns (W) :-");
        int w = Integer.parseInt(get());
        System.out.println("Kindly enter the no. of rows (H) :-");
        int h = Integer.parseInt(get());
        System.out.println("Kindly enter the no. of layers (D) :-");
        int d = Integer.parseInt(get());
        System.out.println("Kindly enter the elements of maze :-");
        String str = "";
        for (int i = 1; i <= h * d; i++) str = str + get();
        n = w * h * d;
        src = str.indexOf('S');
        dest = str.indexOf('E');
        adj = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            adj.add(new ArrayList<>());
            if (str.charAt(i) == 'X') continue;
            if (i % w != 0 && str.charAt(i - 1) != 'X') addEdge(i, i - 1, 'W', 'E');
            if (i % (w * h) >= w && str.charAt(i - w) != 'X') addEdge(i, i - w, 'N', 'S');
            if (i >= w * h && str.charAt(i - w * h) != 'X') addEdge(i, i - w * h, 'U', 'D');
        }
        System.out.println("Graph is created successfully!!");
    }

    static void bfs(int flag) {
        String ans[] = new String[n];
        Queue<Integer> q = new LinkedList<>();
        ans[src] = "";
        q.add(src);
        while (q.size() > 0) {
            int u = q.remove();
            for (int e[] : adj.get(u))
                if (ans[e[0]] == null) { ans[e[0]] = ans[u] + (char) e[1]; q.add(e[0]); }
        }
        if (ans[dest] == null) System.out.println("Path is not existing for the given maze!!");
        else if (flag == 0) System.out.println("Path is existing for the given maze!!");
        else {
            System.out.println("The required shortest path is :- " + ans[dest]);
            System.out.println("Hence the minimum no. of steps is :- " + ans[dest].length());
        }
    }

    public static void main(String args[]) throws IOException {
        accept();
        char again;
        do {
            System.out.println("*****MENU*****\n1.Display adjacency list\n2.Check whether path exists\n3.Re-enter maze\n4.Display shortest path\nEnter your choice :-");
            String ch = get();
            if (ch.equals("1")) {
                for (int i = 0; i < n; i++) {
                    System.out.print(i);
                    for (int e[] : adj.get(i)) System.out.print("->" + e[0]);
                    System.out.println("->NULL");
                }
            }
            else if (ch.equals("2")) bfs(0);
            else if (ch.equals("3")) accept();
            else if (ch.equals("4")) bfs(1);
            else System.out.println("Wrong choice!!");
            System.out.println("Do you want to continue? (Y/N)");
            again = get().charAt(0);
        } while (again == 'Y' || again == 'y');
    }
}
