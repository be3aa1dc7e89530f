import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Irrgarten {
    static class Feld {
        final int z, s;
        final LinkedList<Feld> zuege = new LinkedList<>();
        Feld(int z, int s) { this.z = z; this.s = s; }
        @Override public String toString() { return "Z" + z + "/S" + s; }
    }

    private final char[][] plan;

    Irrgarten(List<String> text) {
        String[] kopf = text.get(0).trim().split("\\s+");
        plan = new char[Integer.parseInt(kopf[0])][Integer.parseInt(kopf[1])];
        for (int z = 0; z < plan.length; z++) {
            String zeile = z + 1 < text.size() ? text.get(z + 1) : "";
            for (int s = 0; s < plan[z].length; s++) plan[z][s] = s < zeile.length() ? zeile.charAt(s) : ' ';
        }
    }

    Feld suche(char zeichen) {
        for (int z = 0; z < plan.length; z++)
            for (int s = 0; s < plan[z].length; s++)
                if (plan[z][s] == zeichen) return new Feld(z, s);
        throw new IllegalStateException(zeichen + " fehlt");
    }

    boolean frei(Feld f) {
        return f.z >= 0 && f.z < plan.length && f.s >= 0 && f.s < plan[0].length
            && (plan[f.z][f.s] == ' ' || plan[f.z][f.s] == 't');
    }

    Feld betrete(Feld f) {
        Collections.addAll(f.zuege, new Feld(f.z - 1, f.s), new Feld(f.z, f.s + 1), new Feld(f.z + 1, f.s), new Feld(f.z, f.s - 1));
        f.zuege.removeIf(n -> !frei(n));
        if (plan[f.z][f.s] == ' ') plan[f.z][f.s] = '.';
        System.out.println("Betrete " + f + ", Nachbarn: " + f.zuege);
        return f;
    }

    boolean loese() {
        Feld ziel = suche('t');
        Deque<Feld> stapel = new ArrayDeque<>();
        stapel.push(betrete(suche('s')));
        while (true) {
            Feld n = stapel.peek().zuege.poll();
            if (n == null) {
                Feld tot = stapel.pop();
                if (stapel.isEmpty()) return false;
                plan[tot.z][tot.s] = 'x';
                System.out.println("Sackgasse bei " + tot + ", weiter bei " + stapel.peek());
            } else if (n.z == ziel.z && n.s == ziel.s) {
                System.out.println("Betrete " + n + ": Ziel!");
                return true;
            } else if (frei(n)) stapel.push(betrete(n));
            else System.out.println("(" + n + " ist inzwischen erledigt)");
        }
    }

    void zeige(String titel) {
        System.out.println("\n" + titel + ":");
        for (char[] zeile : plan) System.out.println(zeile);
        System.out.println();
    }

    public static void main(String[] args) {
        System.out.print("Bitte Dateinamen eingeben: ");
        try {
            Irrgarten g = new Irrgarten(Files.readAllLines(Paths.get(new Scanner(System.in).nextLine().trim())));
            g.zeige("Aufgabe");
            System.out.println(g.loese() ? "Weg gefunden." : "Es gibt keinen Weg.");
            g.zeige("Ergebnis");
        } catch (IOException e) {
            System.out.println("Datei nicht lesbar.");
        }
    }
}
