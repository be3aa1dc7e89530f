// Wrong: takes a blank line for a row of the maze, and dies on it.
import java.io.*;
import java.util.*;

public class Escape {
  record Hop(int to, char letter) {}

  record Trail(int at, char letter, Trail earlier) {}

  private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));

  private static int number(String what) throws IOException {
    System.out.println("How many " + what + "?");
    return Integer.parseInt(IN.readLine().strip());
  }

  private static Trail race(Map<Integer, List<Hop>> hops, int begin, int end) {
    BitSet used = new BitSet();
    Deque<Trail> runners = new ArrayDeque<>();
    Trail lead = new Trail(begin, ' ', null);
    for (; lead != null && lead.at() != end; lead = runners.pollFirst()) {
      if (used.get(lead.at())) {
        continue;
      }
      used.set(lead.at());
      for (Hop hop : hops.getOrDefault(lead.at(), List.of())) {
        runners.addLast(new Trail(hop.to(), hop.letter(), lead));
      }
    }
    return lead;
  }

  public static void main(String[] args) throws IOException {
    final int columns = number("columns");
    final int rows = number("rows");
    final int floors = number("floors");
    StringBuilder all = new StringBuilder();
    for (int line = rows * floors; line > 0; line--) {
      all.append(IN.readLine().substring(0, columns));
    }

    Map<Integer, List<Hop>> hops = new TreeMap<>();
    for (int id = 0; id < all.length(); id++) {
      Hop[] earlier = {
        id / columns % rows == 0 ? null : new Hop(id - columns, 'N'),
        id % columns == 0 ? null : new Hop(id - 1, 'W'),
        id < columns * rows ? null : new Hop(id - columns * rows, 'U')
      };
      hops.put(id, new ArrayList<>());
      for (int k = 0; k < earlier.length; k++) {
        if (earlier[k] != null && all.charAt(id) != 'X' && all.charAt(earlier[k].to()) != 'X') {
          hops.get(id).add(earlier[k]);
          hops.get(earlier[k].to()).add(new Hop(id, "SED".charAt(k)));
        }
      }
    }

    StringBuilder backwards = new StringBuilder();
    Trail trail = race(hops, all.indexOf("S"), all.indexOf("E"));
    for (Trail t = trail; t != null && t.earlier() != null; t = t.earlier()) {
      backwards.append(t.letter()).append(' ');
    }
    System.out.println(
        trail == null
            ? "No path leads to the exit."
            : "Escape route:" + backwards.reverse() + "\nSteps taken: " + backwards.length() / 2);
  }
}
