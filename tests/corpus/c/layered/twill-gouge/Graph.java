import java.util.*;

/** Undirected, unweighted graph held as adjacency lists. */
public class Graph<V> {
    private final Map<V, List<V>> adjacent = new HashMap<>();

    public void add(V v) { adjacent.put(v, new ArrayList<>()); }

    public void connectIfPresent(V a, V b) {
        if (!adjacent.containsKey(b)) return;
        adjacent.get(a).add(b);
        adjacent.get(b).add(a);
    }

    public Optional<List<V>> shortest(V from, V to) {
        Map<V, V> next = new HashMap<>();
        next.put(to, to);
        Queue<V> queue = new ArrayDeque<>(next.keySet());
        while (!queue.isEmpty()) {
            V v = queue.remove();
            for (V n : adjacent.get(v)) if (next.putIfAbsent(n, v) == null) queue.add(n);
        }
        if (!next.containsKey(from)) return Optional.empty();
        List<V> path = new ArrayList<>();
        for (V v = from; !v.equals(to); v = next.get(v)) path.add(v);
        path.add(to);
        return Optional.of(path);
    }
}
