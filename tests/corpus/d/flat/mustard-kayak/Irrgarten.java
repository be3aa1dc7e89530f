import java.io.*;
import java.util.*;

public class Irrgarten {
    enum Richtung {
        OBEN(-1, 0), UNTEN(1, 0), LINKS(0, -1), RECHTS(0, 1);
        final int dz, ds;
        Richtung(int dz, int ds) { this.dz = dz; this.ds = ds; }
    }

    class Station {
        final int zeile, spalte;
        final LinkedList<Richtung> offen = new LinkedList<>();
        Station(int z, int s) {
            zeile = z;
            spalte = s;
            for (Richtung r : Richtung.values())
                if (istBegehbar(z + r.dz, s + r.ds)) offen.add(r);
        }
        public String toString() { return "(" + zeile + "|" + spalte + ")"; }
    }

    private final char[][] feld;

    Irrgarten(String datei) throws IOException {
        try (BufferedReader leser = new BufferedReader(new FileReader(datei))) {
            StringTokenizer kopf = new StringTokenizer(leser.readLine());
            feld = new char[Integer.parseInt(kopf.nextToken())][Integer.parseInt(kopf.nextToken())];
            for (char[] zeile : feld) {
                Arrays.fill(zeile, ' ');
                String text = leser.readLine();
                if (text != null) text.getChars(0, Math.min(text.length(), zeile.length), zeile, 0);
            }
        }
    }

    boolean istBegehbar(int z, int s) {
        return z >= 0 && s >= 0 && z < feld.length && s < feld[0].length && (feld[z][s] == ' ' || feld[z][s] == 't');
    }

    Station suche(char zeichen) {
        for (int z = 0; z < feld.length; z++) {
            int s = new String(feld[z]).indexOf(zeichen);
            if (s >= 0) return new Station(z, s);
        }
        throw new IllegalStateException(zeichen + " fehlt");
    }

    void ausgeben(String titel) {
        System.out.println("\n" + titel);
        for (char[] zeile : feld) System.out.println("\t" + new String(zeile));
    }

    boolean loesen() {
        Deque<Station> keller = new ArrayDeque<>();
        keller.push(suche('s'));
        System.out.println("Start " + keller.peek() + ", Ziel " + suche('t'));
        while (!keller.isEmpty()) {
            Station hier = keller.peek();
            char inhalt = feld[hier.zeile][hier.spalte];
            if (inhalt == 't') { System.out.println("Feld " + hier + ": Ziel erreicht."); return true; }
            System.out.print("Feld " + hier + ": offen " + hier.offen);
            Richtung r = hier.offen.poll();
            if (inhalt != 's') feld[hier.zeile][hier.spalte] = r == null ? 'x' : '.';
            if (r == null) {
                System.out.println(" - Sackgasse, zurueck");
                keller.pop();
            } else {
                System.out.println(" - gehe nach " + r);
                keller.push(new Station(hier.zeile + r.dz, hier.spalte + r.ds));
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        System.out.print("Bitte Dateinamen eingeben: ");
        Irrgarten garten = new Irrgarten(new Scanner(System.in).nextLine().trim());
        garten.ausgeben("a) Aufgabe");
        System.out.println("\nb) Rechenweg");
        if (!garten.loesen()) System.out.println("Es existiert keine Loesung.");
        garten.ausgeben("c) Ergebnis");
    }
}
