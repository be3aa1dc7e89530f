import java.util.*;

public class Graphe {
    private final List<EnumMap<Cap, Integer>> voisins = new ArrayList<>();
    private final int depart, sortie;

    public Graphe(int l, int h, int p, String cases) {
        depart = cases.indexOf('S');
        sortie = cases.indexOf('E');
        for (int i = 0; i < cases.length(); i++) {
            voisins.add(new EnumMap<>(Cap.class));
            if (cases.charAt(i) == 'X') continue;
            for (Cap c : Cap.values()) {
                int x = i % l + c.dx, y = i / l % h + c.dy, z = i / l / h + c.dz;
                if (x < 0 || y < 0 || z < 0 || x == l || y == h || z == p) continue;
                int j = x + l * (y + h * z);
                if (cases.charAt(j) != 'X') voisins.get(i).put(c, j);
            }
        }
    }

    /** Dijkstra depuis la sortie, puis descente de gradient depuis le depart. */
    public Optional<List<Cap>> plusCourt() {
        int[] dist = new int[voisins.size()];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[sortie] = 0;
        PriorityQueue<int[]> tas = new PriorityQueue<>(Comparator.comparingInt(t -> t[1]));
        tas.add(new int[] {sortie, 0});
        while (!tas.isEmpty()) {
            int[] t = tas.poll();
            for (int v : voisins.get(t[0]).values())
                if (t[1] + 1 < dist[v]) tas.add(new int[] {v, dist[v] = t[1] + 1});
        }
        if (dist[depart] == Integer.MAX_VALUE) return Optional.empty();
        List<Cap> trajet = new ArrayList<>();
        for (int s = depart; s != sortie; ) {
            Map.Entry<Cap, Integer> arc = Collections.min(voisins.get(s).entrySet(),
                    Comparator.comparingInt(e -> dist[e.getValue()]));
            trajet.add(arc.getKey());
            s = arc.getValue();
        }
        return Optional.of(trajet);
    }
}
