import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

/** Liest irrgarten.txt. Koordinaten wie in der Schule: (x|y), x ist die Spalte. */
public class Irrgarten {
    private static class Liste<T> {
        private class Knoten { T inhalt; Knoten nachfolger; }
        private Knoten anfang;

        boolean istLeer() { return anfang == null; }
        T erstes() { return anfang.inhalt; }
        void vorneEinfuegen(T t) { Knoten k = new Knoten(); k.inhalt = t; k.nachfolger = anfang; anfang = k; }
        T vorneEntfernen() { T t = erstes(); anfang = anfang.nachfolger; return t; }
        public String toString() {
            StringBuilder b = new StringBuilder();
            for (Knoten k = anfang; k != null; k = k.nachfolger) b.append(' ').append(k.inhalt);
            return istLeer() ? " keine" : b.toString();
        }
    }

    private static class Keller<T> {
        private final Liste<T> liste = new Liste<>();
        void ablegen(T t) { liste.vorneEinfuegen(t); }
        void abheben() { liste.vorneEntfernen(); }
        T oben() { return liste.istLeer() ? null : liste.erstes(); }
    }

    private class Feld {
        int x, y;
        final Liste<Feld> zuege = new Liste<>();
        Feld(int x, int y) { this.x = x; this.y = y; }
        boolean begehbar() { return x >= 0 && y >= 0 && x < breite && y < hoehe && " t".indexOf(plan[y][x]) >= 0; }
        void markiere(char z) { if (plan[y][x] != 's') plan[y][x] = z; }
        public String toString() { return "(" + x + "|" + y + ")"; }
    }

    private int breite, hoehe;
    private char[][] plan;

    private void ausgeben(String titel) {
        System.out.println(titel + "\n" + "=".repeat(titel.length()));
        for (int y = 0; y < hoehe; y++) System.out.printf("%s   y=%d%n", new String(plan[y]), y);
        System.out.println();
    }

    private void bestimme(Feld start, Feld ziel) {
        for (int y = 0; y < hoehe; y++)
            for (int x = 0; x < breite; x++)
                switch (plan[y][x]) {
                    case 's': start.x = x; start.y = y; break;
                    case 't': ziel.x = x; ziel.y = y; break;
                    default:
                }
    }

    private boolean loese() {
        Feld f = new Feld(0, 0), ziel = new Feld(0, 0);
        bestimme(f, ziel);
        Keller<Feld> keller = new Keller<>();
        while (f.x != ziel.x || f.y != ziel.y) {
            f.markiere('.');
            for (Feld n : new Feld[] {new Feld(f.x - 1, f.y), new Feld(f.x, f.y + 1), new Feld(f.x + 1, f.y), new Feld(f.x, f.y - 1)})
                if (n.begehbar()) f.zuege.vorneEinfuegen(n);
            keller.ablegen(f);
            System.out.println("Betrete " + f + ". Offene Zuege:" + f.zuege);
            while (f.zuege.istLeer()) {
                f.markiere('x');
                keller.abheben();
                if ((f = keller.oben()) == null) return false;
                System.out.println("Sackgasse, zurueck auf " + f + ". Offene Zuege:" + f.zuege);
            }
            f = f.zuege.vorneEntfernen();
        }
        System.out.println("Betrete " + f + ".");
        return true;
    }

    public static void main(String[] args) throws FileNotFoundException {
        Irrgarten g = new Irrgarten();
        try (Scanner datei = new Scanner(new File("irrgarten.txt"))) {
            g.hoehe = datei.nextInt();
            g.breite = datei.nextInt();
            datei.nextLine();
            g.plan = new char[g.hoehe][];
            for (int y = 0; y < g.hoehe; y++)
                g.plan[y] = ((datei.hasNextLine() ? datei.nextLine() : "") + " ".repeat(g.breite)).substring(0, g.breite).toCharArray();
        }
        g.ausgeben("Aufgabenstellung");
        System.out.println(g.loese() ? "Das Ziel wurde erreicht.\n" : "Es existiert kein Weg zum Ziel.\n");
        g.ausgeben("Endzustand");
    }
}
