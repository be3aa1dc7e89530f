import java.util.*;

/** Undirected graph held as an adjacency matrix of bits. */
class Graph {
    private final BitSet[] matrix;

    Graph(int n) {
        matrix = new BitSet[n];
        Arrays.setAll(matrix, i -> new BitSet());
    }

    void join(int a, int b) {
        matrix[a].set(b);
        matrix[b].set(a);
    }

    Optional<List<Integer>> shortest(int from, int to) {
        Map<Integer, Integer> next = new HashMap<>();
        Queue<Integer> open = new ArrayDeque<>();
        next.put(to, to);
        open.add(to);
        while (!open.isEmpty()) {
            int v = open.poll();
            matrix[v].stream().forEach(u -> { if (next.putIfAbsent(u, v) == null) open.add(u); });
        }
        if (!next.containsKey(from)) return Optional.empty();
        List<Integer> path = new ArrayList<>();
        for (int v = from; v != to; v = next.get(v)) path.add(v);
        path.add(to);
        return Optional.of(path);
    }
}
