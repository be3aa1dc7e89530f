package maze;

import java.util.*;

public class Dijkstra {
    public static void run(Vertex source) {
        PriorityQueue<Vertex> pq = new PriorityQueue<>((a, b) -> a.dist - b.dist);
        source.dist = 0;
        pq.add(source);
        while (!pq.isEmpty()) {
            Vertex v = pq.poll();
            for (Vertex n : v.adjacent) {
                if (v.dist + 1 < n.dist) {
                    pq.remove(n);
                    n.dist = v.dist + 1;
                    n.previous = v;
                    pq.add(n);
                }
            }
        }
    }
}
