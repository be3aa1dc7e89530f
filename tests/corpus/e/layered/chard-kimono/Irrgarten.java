import java.util.Arrays;
import java.util.Scanner;

public class Irrgarten {
    static final String[] NAME = {"Norden", "Osten", "Sueden", "Westen", "oben", "unten"};
    static final int[][] DELTA = {{0, -1, 0}, {0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};
    static Scanner eingabe = new Scanner(System.in);
    static int[][] adjazenzliste; // je Knoten sechs Plaetze, -1 = keine Kante
    static int start, ziel;

    static void einlesen() {
        System.out.print("Breite, Hoehe und Tiefe eingeben: ");
        int b = eingabe.nextInt(), h = eingabe.nextInt(), t = eingabe.nextInt(), n = 0;
        System.out.println("Karte eingeben:");
        int[][][] nr = new int[t + 2][h + 2][b + 2];
        for (int z = 1; z <= t; z++)
            for (int y = 1; y <= h; y++) {
                String zeile = eingabe.next();
                for (int x = 1; x <= b; x++) {
                    char c = zeile.charAt(x - 1);
                    if (c == 'S') start = n;
                    if (c == 'E') ziel = n;
                    if (c != 'X') nr[z][y][x] = ++n;
                }
            }
        adjazenzliste = new int[n][6];
        for (int z = 1; z <= t; z++)
            for (int y = 1; y <= h; y++)
                for (int x = 1; x <= b; x++)
                    for (int r = 0; r < 6 && nr[z][y][x] > 0; r++)
                        adjazenzliste[nr[z][y][x] - 1][r] = nr[z + DELTA[r][0]][y + DELTA[r][1]][x + DELTA[r][2]] - 1;
        System.out.println("Graph mit " + n + " Knoten erstellt.");
    }

    static void loesen() {
        int[] rest = new int[adjazenzliste.length], schlange = new int[rest.length];
        Arrays.fill(rest, -1);
        rest[ziel] = 0;
        schlange[0] = ziel;
        for (int i = 0, ende = 1; i < ende; i++)
            for (int k : adjazenzliste[schlange[i]])
                if (k >= 0 && rest[k] < 0) { rest[k] = rest[schlange[i]] + 1; schlange[ende++] = k; }
        if (rest[start] < 0) { System.out.println("Der Ausgang ist nicht erreichbar."); return; }
        System.out.println("Kuerzester Weg: " + rest[start] + " Schritte");
        for (int k = start; k != ziel; ) {
            int r = 0;
            while (adjazenzliste[k][r] < 0 || rest[adjazenzliste[k][r]] != rest[k] - 1) r++;
            k = adjazenzliste[k][r];
            System.out.println("  nach " + NAME[r] + " (noch " + rest[k] + ")");
        }
    }

    public static void main(String[] args) {
        while (true) {
            System.out.print("\n(1) Irrgarten einlesen\n(2) Kuerzesten Weg suchen\n(9) Beenden\nAuswahl: ");
            if (!eingabe.hasNext()) return;
            String wahl = eingabe.next();
            if (wahl.equals("9")) return;
            else if (wahl.equals("1")) einlesen();
            else if (!wahl.equals("2")) System.out.println("Ungueltige Auswahl.");
            else if (adjazenzliste == null) System.out.println("Bitte zuerst einen Irrgarten einlesen.");
            else loesen();
        }
    }
}
