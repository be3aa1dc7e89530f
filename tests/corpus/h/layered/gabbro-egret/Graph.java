public class Graph {
    class Edge {
        int to; char dir; Edge next;
        Edge(int t, char d, Edge n) { to = t; dir = d; next = n; }
    }
    Edge[] heads;
    int edges = 0;

    public Graph(int n) { heads = new Edge[n]; }

    public void add(int a, int b, char dir) {
        heads[a] = new Edge(b, dir, heads[a]);
        edges++;
    }

    /** returns the moves or null */
    public String shortest(int s, int t) {
        String[] best = new String[heads.length];
        int[] queue = new int[heads.length];
        int front = 0, back = 0;
        queue[back++] = s;
        best[s] = "";
        while (front < back) {
            int u = queue[front++];
            //System.out.println("visiting " + u);
            for (Edge e = heads[u]; e != null; e = e.next) {
                if (best[e.to] == null) {
                    best[e.to] = best[u] + e.dir;
                    queue[back++] = e.to;
                }
            }
        }
        return best[t];
    }
}
