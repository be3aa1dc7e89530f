import java.util.*;

/* Parts done: graph, suboptimal search, estimate.
 * Optimal search is NOT done (see report) */
public class MazeProgram {
    static class V {
        int x, y, z;
        boolean mark;
        ArrayList<V> nbrs = new ArrayList<V>();
    }
    static ArrayList<V> vs;
    static V s, e;
    static Scanner reader = new Scanner(System.in);

    static int gap(V a, V b) { return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z); }

    static void newPuzzle() {
        vs = new ArrayList<V>();
        System.out.print("Enter width: ");
        int w = reader.nextInt();
        System.out.print("Enter height: ");
        int h = reader.nextInt();
        System.out.print("Enter depth: ");
        int d = reader.nextInt();
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        for (int i = 0; i < d * h; i++) {
            String row = reader.next();
            for (int j = 0; j < w; j++) {
                if (row.charAt(j) == 'X') continue;
                V v = new V();
                v.x = j; v.y = i % h; v.z = i / h;
                for (V o : vs) if (gap(v, o) == 1) { o.nbrs.add(v); v.nbrs.add(o); }
                vs.add(v);
                if (row.charAt(j) == 'S') s = v;
                if (row.charAt(j) == 'E') e = v;
            }
        }
    }

    static void wander() {
        for (V v : vs) v.mark = false;
        Stack<V> st = new Stack<V>();
        st.push(s); s.mark = true;
        while (!st.empty() && st.peek() != e) {
            V go = null;
            for (V o : st.peek().nbrs) if (!o.mark) go = o;
            if (go == null) st.pop();
            else { go.mark = true; st.push(go); }
        }
        if (st.empty()) { System.out.println("Exit not reachable."); return; }
        System.out.println("Path (may not be the shortest):");
        for (int i = 1; i < st.size(); i++) {
            V a = st.get(i - 1), b = st.get(i);
            System.out.print(a.x < b.x ? "E " : a.x > b.x ? "W " : a.y < b.y ? "S " : a.y > b.y ? "N " : a.z < b.z ? "D " : "U ");
        }
        System.out.println();
    }

    public static void main(String[] args) {
        newPuzzle();
        while (true) {
            System.out.print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ");
            int pick = reader.nextInt();
            if (pick == 1) wander();
            else if (pick == 2) System.out.println("Estimated optimal cost: " + gap(s, e));
            else if (pick == 3) System.out.println("Sorry, didn't get to this one.");
            else if (pick == 4) newPuzzle();
            else break;
        }
    }
}
