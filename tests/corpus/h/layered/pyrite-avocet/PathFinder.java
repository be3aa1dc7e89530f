import java.util.*;

public class PathFinder
{
    enum Dir
    {
        N(0,-1,0), S(0,1,0), E(1,0,0), W(-1,0,0), U(0,0,1), D(0,0,-1);
        int dx, dy, dz;
        Dir(int a, int b, int c) { dx = a; dy = b; dz = c; }
    }

    static class Node
    {
        EnumMap<Dir,Node> links = new EnumMap<>(Dir.class);
    }

    static Node start, goal;
    static Scanner scan = new Scanner(System.in);

    static int ask(String what)
    {
        System.out.print("Enter " + what + ": ");
        return scan.nextInt();
    }

    static void build()
    {
        int w = ask("width"), h = ask("height"), d = ask("depth");
        System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
        Node[][][] n = new Node[w][h][d];
        for (int z = 0; z < d; z++)
            for (int y = 0; y < h; y++)
            {
                String row = scan.next();
                for (int x = 0; x < w; x++)
                {
                    if (row.charAt(x) != 'X') n[x][y][z] = new Node();
                    if (row.charAt(x) == 'S') start = n[x][y][z];
                    if (row.charAt(x) == 'E') goal = n[x][y][z];
                }
            }
        for (int z = 0; z < d; z++)
            for (int y = 0; y < h; y++)
                for (int x = 0; x < w; x++)
                    for (Dir k : Dir.values())
                    {
                        try
                        {
                            Node o = n[x+k.dx][y+k.dy][z+k.dz];
                            if (o != null && n[x][y][z] != null) n[x][y][z].links.put(k, o);
                        }
                        catch (ArrayIndexOutOfBoundsException ex) { } //off the map
                    }
    }

    static void solve()
    {
        System.out.println("Finding Solution...");
        HashMap<Node,String> way = new HashMap<>();
        ArrayDeque<Node> q = new ArrayDeque<>();
        way.put(start, "");
        q.offer(start);
        while (!q.isEmpty())
        {
            Node c = q.poll();
            for (Dir k : c.links.keySet())
                if (way.putIfAbsent(c.links.get(k), way.get(c) + k + " ") == null) q.offer(c.links.get(k));
        }
        if (!way.containsKey(goal)) System.out.println("Exit not reachable.");
        else System.out.println("Optimal Path Cost: " + way.get(goal).length()/2 + "\nOptimal Path:\n" + way.get(goal));
    }

    public static void main(String[] args)
    {
        build();
        while (true)
        {
            System.out.print("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ");
            int c = scan.nextInt();
            if (c == 1) solve();
            else if (c == 2) build();
            else { System.out.println("Goodbye!"); System.exit(0); }
        }
    }
}
