import java.util.*;

public class Voyage {
    static final String[] CALL = {"North", "East", "South", "West", "Up", "Down"};
    static final int[][] STEP = {{0, -1, 0}, {0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};

    public static void main(String[] args) {
        Scanner parrot = new Scanner(System.in);
        System.out.println("      |\\\n      | \\\n   ___|__\\__\n   \\_______/   ESCAPE THE BRIG\n ~~~~~~~~~~~~~");
        System.out.print("How wide be the ship? ");
        int w = parrot.nextInt();
        System.out.print("How long be she? ");
        int h = parrot.nextInt();
        System.out.print("How many decks? ");
        int d = parrot.nextInt();
        System.out.println("Hand over the chart!");
        String[] chart = new String[h * d];
        for (int i = 0; i < chart.length; i++) chart[i] = parrot.next();

        // adjacency lists in arrays: six slots a cabin, -1 when empty
        int n = w * h * d, brig = 0, boat = 0;
        int[][] hatch = new int[n][6];
        for (int i = 0; i < n; i++) {
            Arrays.fill(hatch[i], -1);
            char c = chart[i / w].charAt(i % w);
            if (c == 'S') brig = i;
            if (c == 'E') boat = i;
            for (int k = 0; k < 6 && c != 'X'; k++) {
                int z = i / w / h + STEP[k][0], y = i / w % h + STEP[k][1], x = i % w + STEP[k][2];
                if (z < 0 || y < 0 || x < 0 || z == d || y == h || x == w) continue;
                if (chart[z * h + y].charAt(x) != 'X') hatch[i][k] = (z * h + y) * w + x;
            }
        }
        int[] far = new int[n], crew = new int[n];
        Arrays.fill(far, -1);
        far[boat] = 0;
        crew[0] = boat;
        for (int head = 0, tail = 1; head < tail; head++)
            for (int to : hatch[crew[head]])
                if (to >= 0 && far[to] < 0) {
                    far[to] = far[crew[head]] + 1;
                    crew[tail++] = to;
                }
        if (far[brig] < 0) {
            System.out.println("Arr, ye be marooned! There be no way to the exit.");
            return;
        }
        System.out.println("Yo ho! Freedom lies but " + far[brig] + " paces off. Heed me orders:");
        for (int at = brig; at != boat; ) {
            int k = 0;
            while (hatch[at][k] < 0 || far[hatch[at][k]] != far[at] - 1) k++;
            System.out.println("  " + (k < 4 ? "Stagger " : "Clamber ") + CALL[k] + ", matey!");
            at = hatch[at][k];
        }
        System.out.println("Fair winds to ye.");
    }
}
