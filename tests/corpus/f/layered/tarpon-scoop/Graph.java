import java.util.*;

class Graph<V> {
    private final Map<V, Map<V, Character>> out = new HashMap<>();

    void add(V v) { out.put(v, new LinkedHashMap<>()); }

    void join(V a, V b, char there, char back) {
        if (!out.containsKey(b)) return;
        out.get(a).put(b, there);
        out.get(b).put(a, back);
    }

    /** Edge labels along a shortest path, or null. */
    String shortest(V source, V target) {
        Map<V, String> trail = new HashMap<>();
        Queue<V> frontier = new ArrayDeque<>();
        trail.put(source, "");
        frontier.offer(source);
        while (frontier.peek() != null) {
            V v = frontier.poll();
            if (v == target) return trail.get(v);
            out.get(v).forEach((next, label) -> {
                if (!trail.containsKey(next)) {
                    trail.put(next, trail.get(v) + label);
                    frontier.offer(next);
                }
            });
        }
        return null;
    }
}
