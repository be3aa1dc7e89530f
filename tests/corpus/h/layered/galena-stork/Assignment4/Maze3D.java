package Assignment4;

import java.util.*;

public class Maze3D {

    LinkedList<Integer>[] list;
    int width, height, depth, begin, finish;
    Scanner sc = new Scanner(System.in);

    @SuppressWarnings("unchecked")
    void setup() {
        System.out.print("Enter width: ");
        width = sc.nextInt();
        System.out.print("Enter height: ");
        height = sc.nextInt();
        System.out.print("Enter depth: ");
        depth = sc.nextInt();
        System.out.println("Enter maze below. Only rows of width " + width + " will be accepted.");
        String flat = "";
        for (int i = 0; i < height * depth; i++) flat += sc.next();
        begin = flat.indexOf('S');
        finish = flat.indexOf('E');
        int area = width * height;
        list = new LinkedList[flat.length()];
        for (int i = 0; i < list.length; i++) {
            list[i] = new LinkedList<>();
            for (int o : new int[]{-1, 1, -width, width}) {
                int j = i + o;
                // has to stay on the same floor
                if (j >= 0 && j / area == i / area && flat.charAt(j) != 'X') list[i].add(j);
            }
            if (i - area >= 0 && flat.charAt(i - area) != 'X') list[i].add(i - area);
            if (i + area < list.length && flat.charAt(i + area) != 'X') list[i].add(i + area);
        }
    }

    String letter(int diff) {
        if (Math.abs(diff) == width * height) return diff > 0 ? "D" : "U";
        if (Math.abs(diff) == width) return diff > 0 ? "S" : "N";
        return diff > 0 ? "E" : "W";
    }

    void optimal() {
        System.out.println("Finding Solution...");
        boolean[] visited = new boolean[list.length];
        int[] parent = new int[list.length];
        Queue<Integer> q = new LinkedList<>();
        q.add(begin);
        visited[begin] = true;
        while (q.peek() != null) {
            int cur = q.poll();
            for (int nb : list[cur]) {
                if (visited[nb]) continue;
                visited[nb] = true;
                parent[nb] = cur;
                q.add(nb);
            }
        }
        if (visited[finish]) {
            Stack<String> st = new Stack<>();
            for (int c = finish; c != begin; c = parent[c]) st.push(letter(c - parent[c]));
            System.out.println("Optimal Path Cost: " + st.size());
            System.out.println("Optimal Path:");
            while (!st.isEmpty()) System.out.print(st.pop() + " ");
            System.out.println();
        } else System.out.println("Exit not reachable.");
    }

    public static void main(String[] args) {
        Maze3D m = new Maze3D();
        m.setup();
        int op;
        do {
            System.out.println("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit");
            System.out.print(":> ");
            op = m.sc.nextInt();
            if (op < 3) System.out.println("Not implemented. Use optimal instead.");
            if (op == 3) m.optimal();
            if (op == 4) m.setup();
        } while (op != 5);
        System.out.println("Goodbye!");
    }
}
