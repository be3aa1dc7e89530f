import java.util.ArrayList;
import java.util.Scanner;

public class DungeonTale {
    static final String[] DEEDS = {"creeps north", "wanders south", "marches east", "tiptoes west",
        "climbs up a rope", "slides down a chute"};
    static final int FAR = 1_000_000;

    public static void main(String[] args) {
        Scanner scroll = new Scanner(System.in);
        System.out.println("Once upon a time, a small knight woke in a dungeon.");
        System.out.print("Tell me, storyteller, its width: ");
        int w = scroll.nextInt();
        System.out.print("...its height: ");
        int h = scroll.nextInt();
        System.out.print("...and its depth: ");
        int d = scroll.nextInt();
        System.out.println("Now unroll the map.");
        String map = "";
        for (int i = 0; i < h * d; i++) map += scroll.next();

        // adjacency lists: each chamber keeps {other chamber, deed}
        ArrayList<ArrayList<int[]>> tunnels = new ArrayList<>();
        int n = map.length();
        int[] hop = {-w, w, 1, -1, -w * h, w * h};
        for (int i = 0; i < n; i++) {
            boolean[] inside = {i % (w * h) >= w, i % (w * h) < w * h - w, i % w != w - 1, i % w != 0,
                i >= w * h, i < n - w * h};
            tunnels.add(new ArrayList<>());
            for (int k = 0; k < 6; k++)
                if (inside[k] && map.charAt(i) != 'X' && map.charAt(i + hop[k]) != 'X')
                    tunnels.get(i).add(new int[] {i + hop[k], k});
        }

        // Bellman-Ford, until the rumours stop spreading
        int[] rumour = new int[n];
        int[][] advice = new int[n][];
        for (int i = 0; i < n; i++) rumour[i] = map.charAt(i) == 'E' ? 0 : FAR;
        for (boolean gossip = true; gossip; ) {
            gossip = false;
            for (int i = 0; i < n; i++)
                for (int[] t : tunnels.get(i))
                    if (rumour[t[0]] + 1 < rumour[i]) {
                        rumour[i] = rumour[t[0]] + 1;
                        advice[i] = t;
                        gossip = true;
                    }
        }

        int bed = map.indexOf('S');
        if (rumour[bed] == FAR) {
            System.out.println("Alas! No passage leads to the gate, and the knight is trapped for ever.");
        } else {
            int told = 0;
            for (int i = bed; rumour[i] > 0; i = advice[i][0])
                System.out.print("The knight " + DEEDS[advice[i][1]] + (++told % 3 == 0 ? ".\n" : ". "));
            System.out.println("\nDaylight! Free after " + rumour[bed] + " paces, and no hero ever took fewer.");
        }
        System.out.println("THE END");
    }
}
