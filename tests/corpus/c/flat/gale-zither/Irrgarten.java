import java.io.IOException;
import java.nio.file.*;
import java.util.*;

// Einsendeaufgabe 2 (Fernstudium). Umlaute habe ich vorsichtshalber vermieden.
public class Irrgarten {
    private char[][] plan;

    private class Feld {
        final int z, s;
        final LinkedList<Feld> offen = new LinkedList<>();
        Feld(int z, int s) { this.z = z; this.s = s; }
        boolean begehbar() {
            return z >= 0 && s >= 0 && z < plan.length && s < plan[0].length && (plan[z][s] == ' ' || plan[z][s] == 't');
        }
        Feld betreten() {
            if (plan[z][s] == ' ') plan[z][s] = '.';
            Collections.addAll(offen, new Feld(z - 1, s), new Feld(z, s + 1), new Feld(z + 1, s), new Feld(z, s - 1));
            return this;
        }
        @Override public String toString() { return "Z" + z + "/S" + s; }
    }

    Irrgarten(String datei) throws IOException {
        List<String> zeilen = Files.readAllLines(Paths.get(datei));
        String[] kopf = zeilen.get(0).trim().split("\\s+");
        plan = new char[Integer.parseInt(kopf[0])][Integer.parseInt(kopf[1])];
        for (int z = 0; z < plan.length; z++) {
            String text = z + 1 < zeilen.size() ? zeilen.get(z + 1) : "";
            for (int s = 0; s < plan[z].length; s++) plan[z][s] = s < text.length() ? text.charAt(s) : ' ';
        }
    }

    Feld suche(char zeichen) {
        for (int z = 0; z < plan.length; z++) {
            int s = String.valueOf(plan[z]).indexOf(zeichen);
            if (s >= 0) return new Feld(z, s);
        }
        throw new IllegalStateException(zeichen + " fehlt");
    }

    void zeige(String titel) {
        System.out.println("--- " + titel + " ---");
        for (int z = 0; z < plan.length; z++) System.out.printf("Z%-3d%s%n", z, String.valueOf(plan[z]));
    }

    void loese() {
        zeige("Aufgabenstellung");
        Feld ziel = suche('t');
        Deque<Feld> keller = new ArrayDeque<>();
        keller.push(suche('s').betreten());
        System.out.println("Start " + keller.peek() + ", Ziel " + ziel);
        for (int nr = 1; !keller.isEmpty(); nr++) {
            Feld f = keller.peek();
            if (f.z == ziel.z && f.s == ziel.s) { System.out.println(nr + ". " + f + " ist das Ziel."); break; }
            f.offen.removeIf(n -> !n.begehbar());
            System.out.println(nr + ". " + f + (f.offen.isEmpty() ? " ist eine Sackgasse, Rueckzug." : " hat die Nachbarn " + f.offen));
            if (!f.offen.isEmpty()) keller.push(f.offen.poll().betreten());
            else if (keller.pop() != null && !keller.isEmpty()) plan[f.z][f.s] = 'x';
        }
        System.out.println(keller.isEmpty() ? "Es existiert kein Weg." : "Weg gefunden, Laenge " + (keller.size() - 1) + ".");
        zeige("Ergebnis");
    }

    public static void main(String[] args) {
        Scanner ein = new Scanner(System.in);
        String datei = null;
        while (true) {
            System.out.print("\n[D] Datei waehlen\n[L] Loesen\n[E] Ende\nIhre Wahl: ");
            if (!ein.hasNextLine()) return;
            String wahl = ein.nextLine().trim().toUpperCase();
            try {
                if (wahl.equals("E")) return;
                else if (wahl.equals("D")) { System.out.print("Dateiname: "); datei = ein.nextLine().trim(); }
                else if (!wahl.equals("L")) System.out.println("Unbekannte Eingabe.");
                else if (datei == null) System.out.println("Bitte waehlen Sie zuerst eine Datei.");
                else new Irrgarten(datei).loese();
            } catch (IOException | RuntimeException e) {
                System.out.println("Fehler: " + e.getMessage());
            }
        }
    }
}
