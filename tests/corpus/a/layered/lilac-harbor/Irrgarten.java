import java.util.*;

public class Irrgarten {
    private final Scanner ein = new Scanner(System.in);
    private BitSet[] matrix;
    private String felder;
    private int b, h;

    private void kante(int i, int j) {
        if (felder.charAt(i) == 'X' || felder.charAt(j) == 'X') return;
        matrix[i].set(j);
        matrix[j].set(i);
    }

    private void einlesen() {
        System.out.print("Breite: ");
        b = ein.nextInt();
        System.out.print("Hoehe: ");
        h = ein.nextInt();
        System.out.print("Ebenen: ");
        int t = ein.nextInt();
        System.out.println("Bitte die Karte eingeben:");
        felder = "";
        for (int i = 0; i < h * t; i++) felder += ein.next();
        int n = felder.length();
        matrix = new BitSet[n];
        Arrays.setAll(matrix, i -> new BitSet());
        for (int i = 0; i < n; i++) {
            if (i % b > 0) kante(i, i - 1);
            if (i / b % h > 0) kante(i, i - b);
            if (i >= b * h) kante(i, i - b * h);
        }
    }

    private String richtung(int von, int nach) {
        int abstand = Math.abs(nach - von);
        if (abstand == b * h) return nach < von ? "hoch" : "runter";
        if (abstand == b) return nach < von ? "Norden" : "Sueden";
        return nach < von ? "Westen" : "Osten";
    }

    private void loesen() {
        int start = felder.indexOf('S'), ziel = felder.indexOf('E');
        int[] vor = new int[matrix.length], schlange = new int[matrix.length];
        Arrays.fill(vor, -1);
        int ende = 0;
        schlange[ende++] = vor[start] = start;
        for (int k = 0; k < ende; k++) {
            int u = schlange[k];
            for (int v = matrix[u].nextSetBit(0); v >= 0; v = matrix[u].nextSetBit(v + 1))
                if (vor[v] < 0) { vor[v] = u; schlange[ende++] = v; }
        }
        if (vor[ziel] < 0) { System.out.println("Der Ausgang ist nicht erreichbar."); return; }
        LinkedList<String> weg = new LinkedList<>();
        for (int v = ziel; v != start; v = vor[v]) weg.addFirst(richtung(vor[v], v));
        System.out.println("Kuerzester Weg (" + weg.size() + " Schritte): " + String.join(" > ", weg));
    }

    public static void main(String[] args) {
        Irrgarten g = new Irrgarten();
        g.einlesen();
        while (true) {
            System.out.print("[1] Neue Karte  [2] Weg berechnen  [0] Beenden\nAuswahl: ");
            if (!g.ein.hasNext()) return;
            switch (g.ein.next()) {
                case "1": g.einlesen(); break;
                case "2": g.loesen(); break;
                case "0": return;
                default: System.out.println("Unbekannte Eingabe.");
            }
        }
    }
}
