/** Adjacency lists made of linked Edge nodes. */
public class Graph {
    static class Edge {
        int from, to;
        char label;
        Edge next;
    }

    private final Edge[] head;

    public Graph(int n) { head = new Edge[n]; }

    public void add(int from, int to, char label) {
        Edge e = new Edge();
        e.from = from; e.to = to; e.label = label; e.next = head[from];
        head[from] = e;
    }

    /** Labels along a shortest path, or null. */
    public String shortest(int s, int t) {
        Edge[] via = new Edge[head.length];
        int[] queue = new int[head.length];
        int front = 0, back = 0;
        queue[back++] = s;
        while (front < back)
            for (Edge e = head[queue[front++]]; e != null; e = e.next)
                if (e.to != s && via[e.to] == null) {
                    via[e.to] = e;
                    queue[back++] = e.to;
                }
        if (via[t] == null) return null;
        StringBuilder sb = new StringBuilder();
        for (Edge e = via[t]; e != null; e = via[e.from]) sb.append(e.label);
        return sb.reverse().toString();
    }
}
