import java.io.*;
import java.util.Scanner;

public class Irrgarten {
    static char[][] plan;

    static class Feld {
        final int z, s;
        final Liste<Feld> wege = new Liste<>();
        Feld(int z, int s) { this.z = z; this.s = s; }
        boolean frei() {
            return z >= 0 && s >= 0 && z < plan.length && s < plan[0].length && (plan[z][s] == ' ' || plan[z][s] == 't');
        }
        public String toString() { return "(" + z + "|" + s + ")"; }
    }

    static Feld suche(char zeichen) {
        for (int z = 0; z < plan.length; z++) {
            int s = new String(plan[z]).indexOf(zeichen);
            if (s >= 0) return new Feld(z, s);
        }
        return null;
    }

    static void zeige(String titel) {
        System.out.println("\n" + titel + ":");
        for (char[] zeile : plan) System.out.println("  " + new String(zeile));
    }

    static void betrete(Stapel<Feld> stapel, Feld f) {
        Feld[] nachbarn = {new Feld(f.z - 1, f.s), new Feld(f.z, f.s + 1), new Feld(f.z + 1, f.s), new Feld(f.z, f.s - 1)};
        for (Feld n : nachbarn) if (n.frei()) f.wege.hinten(n);
        stapel.ablegen(f);
        System.out.println("Betrete " + f + ", offene Wege:" + f.wege);
    }

    public static void main(String[] args) {
        System.out.print("Bitte Dateinamen eingeben: ");
        try (BufferedReader ein = new BufferedReader(new FileReader(new Scanner(System.in).nextLine().trim()))) {
            String[] kopf = ein.readLine().trim().split("\\s+");
            plan = new char[Integer.parseInt(kopf[0])][Integer.parseInt(kopf[1])];
            for (char[] zeile : plan) {
                String text = ein.readLine();
                for (int s = 0; s < zeile.length; s++) zeile[s] = text != null && s < text.length() ? text.charAt(s) : ' ';
            }
        } catch (IOException e) {
            System.out.println("Die Datei ist nicht lesbar.");
            return;
        }
        zeige("Aufgabe");
        System.out.println("Start " + suche('s') + ", Ziel " + suche('t'));
        Stapel<Feld> stapel = new Stapel<>();
        betrete(stapel, suche('s'));
        while (true) {
            if (stapel.oben().wege.leer()) {
                Feld f = stapel.abheben();
                if (stapel.leer()) { System.out.println("Es gibt keinen Weg zum Ziel."); break; }
                plan[f.z][f.s] = 'x';
                System.out.println("Sackgasse, zurueck nach " + stapel.oben());
                continue;
            }
            Feld f = stapel.oben().wege.entnehmen();
            if (!f.frei()) continue;
            if (plan[f.z][f.s] == 't') { System.out.println("Betrete " + f + " - Ziel erreicht!"); break; }
            plan[f.z][f.s] = '.';
            betrete(stapel, f);
        }
        zeige("Ergebnis");
    }
}
