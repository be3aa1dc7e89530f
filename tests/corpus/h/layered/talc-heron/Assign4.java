import java.util.*;

public class Assign4 {
  boolean[][] m;
  int w, h, d, s, e;
  Scanner kb = new Scanner(System.in);

  public Assign4() {
    load();
    int ch;
    do {
      System.out.print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ");
      ch = kb.nextInt();
      switch (ch) {
        case 1: case 2: System.out.println("Not implemented. Use optimal instead."); break;
        case 3: bfs(); break;
        case 4: load(); break;
      }
    } while (ch != 5);
    System.out.println("Goodbye!");
  } // constructor

  private void load() {
    System.out.print("Enter width: "); w = kb.nextInt();
    System.out.print("Enter height: "); h = kb.nextInt();
    System.out.print("Enter depth: "); d = kb.nextInt();
    System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
    m = new boolean[w*h*d][w*h*d];
    boolean[] open = new boolean[w*h*d];
    int n = 0;
    for (int r = 0; r < h*d; r++) {
      for (char c : kb.next().toCharArray()) {
        if (c == 'S') s = n;
        if (c == 'E') e = n;
        open[n] = c != 'X';
        if (open[n]) {
          if (n % w != 0 && open[n-1]) m[n][n-1] = m[n-1][n] = true;
          if (r % h != 0 && open[n-w]) m[n][n-w] = m[n-w][n] = true;
          if (r >= h && open[n-w*h]) m[n][n-w*h] = m[n-w*h][n] = true;
        }
        n++;
      }
    }
  } // load

  private void bfs() {
    System.out.println("Finding Solution...");
    Integer[] p = new Integer[m.length];
    LinkedList<Integer> q = new LinkedList<Integer>();
    q.add(s); p[s] = -1;
    while (!q.isEmpty()) {
      int u = q.poll();
      for (int v = 0; v < m.length; v++)
        if (m[u][v] && p[v] == null) { p[v] = u; q.add(v); }
    }
    if (p[e] == null) { System.out.println("Exit not reachable."); return; }
    ArrayList<Integer> path = new ArrayList<Integer>();
    for (int v = e; v != -1; v = p[v]) path.add(0, v);
    System.out.println("Optimal Path Cost: " + path.size());
    System.out.println("Optimal Path:");
    for (int i = 1; i < path.size(); i++) {
      int df = path.get(i) - path.get(i-1);
      if (df == w*h) System.out.print("D ");
      else if (df == -w*h) System.out.print("U ");
      else if (df == w) System.out.print("S ");
      else if (df == -w) System.out.print("N ");
      else if (df == 1) System.out.print("E ");
      else System.out.print("W ");
    }
    System.out.println();
  } // bfs

  public static void main(String[] args) { new Assign4(); }
} // Assign4
