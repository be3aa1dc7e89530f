import java.util.*;

public class Irrgarten {
    static Scanner tastatur = new Scanner(System.in);
    static int breite, hoehe, tiefe, anfang, ziel;
    static BitSet[] matrix; // Adjazenzmatrix, ein Bit pro Eintrag

    static int spalte(int k) { return k % breite; }
    static int zeile(int k) { return k / breite % hoehe; }
    static int ebene(int k) { return k / breite / hoehe; }

    static void einlesen() {
        System.out.print("Breite? "); breite = tastatur.nextInt();
        System.out.print("Hoehe? "); hoehe = tastatur.nextInt();
        System.out.print("Ebenen? "); tiefe = tastatur.nextInt();
        System.out.println("Bitte den Plan eingeben:");
        StringBuilder plan = new StringBuilder();
        for (int i = 0; i < hoehe * tiefe; i++) plan.append(tastatur.next());
        anfang = plan.indexOf("S");
        ziel = plan.indexOf("E");
        matrix = new BitSet[plan.length()];
        Arrays.setAll(matrix, i -> new BitSet());
        for (int k = 0; k < matrix.length; k++) {
            if (spalte(k) > 0) kante(plan, k, k - 1);
            if (zeile(k) > 0) kante(plan, k, k - breite);
            if (ebene(k) > 0) kante(plan, k, k - breite * hoehe);
        }
    }

    static void kante(CharSequence plan, int a, int b) {
        if (plan.charAt(a) == 'X' || plan.charAt(b) == 'X') return;
        matrix[a].set(b);
        matrix[b].set(a);
    }

    static String richtung(int a, int b) {
        if (ebene(a) != ebene(b)) return b < a ? "oben" : "unten";
        if (zeile(a) != zeile(b)) return b < a ? "Norden" : "Sueden";
        return b < a ? "Westen" : "Osten";
    }

    // Dijkstra vom Ziel aus, dann muss man den Weg nicht umdrehen
    static void dijkstra() {
        int[] rest = new int[matrix.length], weiter = new int[matrix.length];
        Arrays.fill(rest, Integer.MAX_VALUE);
        rest[ziel] = 0;
        TreeSet<Integer> offen = new TreeSet<>((a, b) -> rest[a] != rest[b] ? rest[a] - rest[b] : a - b);
        offen.add(ziel);
        while (!offen.isEmpty()) {
            int u = offen.pollFirst();
            for (int v = matrix[u].nextSetBit(0); v >= 0; v = matrix[u].nextSetBit(v + 1))
                if (rest[u] + 1 < rest[v]) {
                    rest[v] = rest[u] + 1;
                    weiter[v] = u;
                    offen.add(v);
                }
        }
        if (rest[anfang] == Integer.MAX_VALUE) {
            System.out.println("Es fuehrt leider kein Weg zum Ausgang.");
            return;
        }
        int nr = 1;
        for (int k = anfang; k != ziel; k = weiter[k])
            System.out.printf("%3d. Schritt: nach %s%n", nr++, richtung(k, weiter[k]));
        System.out.println("Gesamtkosten: " + rest[anfang]);
    }

    public static void main(String[] args) {
        einlesen();
        while (true) {
            System.out.println("+---+------------------------+");
            System.out.println("| a | Anderen Plan eingeben  |");
            System.out.println("| b | Kuerzesten Weg suchen  |");
            System.out.println("| x | Beenden                |");
            System.out.println("+---+------------------------+");
            if (!tastatur.hasNext()) return;
            switch (tastatur.next().toLowerCase()) {
                case "a": einlesen(); break;
                case "b": dijkstra(); break;
                case "x": return;
                default: System.out.println("Ungueltige Eingabe.");
            }
        }
    }
}
