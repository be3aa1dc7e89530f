import java.io.*;

public class Driver {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static Graph g;
    static int s, t;

    static String line() throws IOException {
        String l = br.readLine().trim();
        while (l.equals("")) l = br.readLine().trim();
        return l;
    }

    static void input() throws IOException {
        System.out.println("Enter width:");
        int w = Integer.parseInt(line());
        System.out.println("Enter height:");
        int h = Integer.parseInt(line());
        System.out.println("Enter depth:");
        int d = Integer.parseInt(line());
        System.out.println("Enter maze:");
        StringBuilder b = new StringBuilder();
        for (int i = 0; i < h * d; i++) b.append(line());
        g = new Graph(b.length());
        s = b.indexOf("S");
        t = b.indexOf("E");
        for (int i = 0; i < b.length(); i++) {
            if (b.charAt(i) == 'X') continue;
            if ((i + 1) % w != 0 && b.charAt(i + 1) != 'X') { g.add(i, i + 1, 'E'); g.add(i + 1, i, 'W'); }
            if ((i / w + 1) % h != 0 && b.charAt(i + w) != 'X') { g.add(i, i + w, 'S'); g.add(i + w, i, 'N'); }
            int j = i + w * h;
            if (j < b.length() && b.charAt(j) != 'X') { g.add(i, j, 'D'); g.add(j, i, 'U'); }
        }
        System.out.println("DEBUG edges=" + g.edges + " start=" + s + " end=" + t);
    }

    public static void main(String[] a) throws IOException {
        input();
        for (;;) {
            System.out.println("\n1) Solve optimally\n2) New puzzle\n3) Quit");
            String c = line();
            if (c.equals("1")) {
                String p = g.shortest(s, t);
                if (p == null) System.out.println("No path exists.");
                else System.out.println("Cost: " + p.length() + "\nPath: " + p);
            } else if (c.equals("2")) input();
            else if (c.equals("3")) return;
            else System.out.println("Invalid choise");
        }
    }
}
