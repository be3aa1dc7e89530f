import java.nio.file.*;
import java.util.*;

public class Main {
  record P(int r, int c) {
    public String toString() { return "(" + r + "," + c + ")"; }
  }
  static char[][] g;

  static String fmt(List<P> l) { return l.isEmpty() ? "{ }" : l.toString().replace("[", "{ ").replace("]", " }"); }

  static P find(char k) {
    for (int r = 0; r < g.length; r++) {
      int c = new String(g[r]).indexOf(k);
      if (c >= 0) return new P(r, c);
    }
    throw new IllegalStateException("no " + k);
  }

  static void show() {
    StringBuilder b = new StringBuilder("  ");
    for (int c = 0; c < g[0].length; c++) b.append(c % 10);
    for (int r = 0; r < g.length; r++) b.append("\n").append(r).append(' ').append(g[r]);
    System.out.println(b);
  }

  public static void main(String[] args) throws Exception {
    if (args.length == 0) { System.out.println("Usage: java Main <file>"); return; }
    List<String> lines = Files.readAllLines(Path.of(args[0]));
    String[] d = lines.get(0).trim().split("\\s+");
    int h = Integer.parseInt(d[0]), w = Integer.parseInt(d[1]);
    g = new char[h][];
    for (int r = 0; r < h; r++) g[r] = String.format("%-" + w + "s", lines.get(r + 1)).toCharArray();
    show();
    P t = find('t');
    Deque<P> path = new ArrayDeque<>(List.of(find('s')));
    Map<P, LinkedList<P>> moves = new HashMap<>();
    while (!path.isEmpty() && !path.peek().equals(t)) {
      P p = path.peek();
      boolean again = moves.containsKey(p);
      if (!again) moves.put(p, new LinkedList<>(List.of(new P(p.r - 1, p.c), new P(p.r, p.c + 1), new P(p.r + 1, p.c), new P(p.r, p.c - 1))));
      var l = moves.get(p);
      l.removeIf(q -> q.r < 0 || q.c < 0 || q.r >= h || q.c >= w || "#.xs".contains("" + g[q.r][q.c]));
      System.out.println((again ? "Re-visit " : "Visit ") + p + " => " + fmt(l));
      if (l.isEmpty()) {
        g[p.r][p.c] = 'x';
        path.pop();
        System.out.println(path.isEmpty() ? "No possible move, cannot backtrack anymore" : "No possible move, backtrack to " + path.peek());
      } else {
        g[p.r][p.c] = '.';
        path.push(l.poll());
        System.out.println("Next move " + path.peek() + ", updated list: " + fmt(l));
      }
    }
    System.out.println(path.isEmpty() ? "No solution" : "Visit " + t + " => Goal!");
    show();
  }
}
