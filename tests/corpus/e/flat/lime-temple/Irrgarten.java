import java.util.Scanner;

public class Irrgarten {
    static final String[] VORLAGEN = {
        "#s##|# # |t   |# # ",
        "#s##|# ##|# ##|###t",
        "s#     | ## ## | ## ###|       |### ###|  #   #|#   #  |t # ## "
    };

    static class Kette<T> {
        class Glied { T inhalt; Glied nach; }
        Glied anfang;
        void vorn(T x) { Glied g = new Glied(); g.inhalt = x; g.nach = anfang; anfang = g; }
        void hinten(T x) {
            if (anfang == null) { vorn(x); return; }
            Glied g = anfang;
            while (g.nach != null) g = g.nach;
            g.nach = new Glied();
            g.nach.inhalt = x;
        }
        T entnimm() { T x = anfang.inhalt; anfang = anfang.nach; return x; }
    }

    static class Keller {
        private final Kette<Feld> k = new Kette<>();
        void push(Feld f) { k.vorn(f); }
        Feld pop() { return k.entnimm(); }
        Feld top() { return k.anfang == null ? null : k.anfang.inhalt; }
    }

    static class Feld {
        int z, s;
        Kette<Feld> zuege = new Kette<>();
        Feld(int z, int s) { this.z = z; this.s = s; }
        public String toString() { return "(" + z + "|" + s + ")"; }
    }

    char[][] plan;

    Irrgarten(String vorlage) {
        String[] zeilen = vorlage.split("\\|");
        plan = new char[zeilen.length][];
        for (int i = 0; i < plan.length; i++) plan[i] = zeilen[i].toCharArray();
    }

    Feld suche(char c) {
        for (int z = 0; z < plan.length; z++)
            if (new String(plan[z]).indexOf(c) >= 0) return new Feld(z, new String(plan[z]).indexOf(c));
        throw new IllegalStateException(c + " fehlt");
    }

    void zeige(String titel) {
        System.out.println("\n" + titel + ":");
        for (int z = 0; z < plan.length; z++) System.out.println("Zeile " + z + ":\t" + new String(plan[z]));
    }

    boolean loese() {
        Feld f = suche('s'), ziel = suche('t');
        Keller keller = new Keller();
        while (f.z != ziel.z || f.s != ziel.s) {
            keller.push(f);
            if (plan[f.z][f.s] != 's') plan[f.z][f.s] = '.';
            System.out.print("Betrete " + f + " -- Nachbarn:");
            for (Feld n : new Feld[] {new Feld(f.z - 1, f.s), new Feld(f.z, f.s + 1), new Feld(f.z + 1, f.s), new Feld(f.z, f.s - 1)}) {
                if (n.z < 0 || n.s < 0 || n.z == plan.length || n.s == plan[0].length) continue;
                if (plan[n.z][n.s] == ' ' || plan[n.z][n.s] == 't') { f.zuege.hinten(n); System.out.print(" " + n); }
            }
            System.out.println(f.zuege.anfang == null ? " keine" : "");
            while (keller.top().zuege.anfang == null) {
                Feld tot = keller.pop();
                if (keller.top() == null) return false;
                plan[tot.z][tot.s] = 'x';
                System.out.println("Sackgasse " + tot + ", zurueck nach " + keller.top());
            }
            f = keller.top().zuege.entnimm();
        }
        System.out.println("Betrete " + f + " -- Ziel erreicht.");
        return true;
    }

    public static void main(String[] args) {
        Scanner ein = new Scanner(System.in);
        while (true) {
            System.out.print("+----------------------+\n| 0  Beenden           |\n| 1  Kleiner Irrgarten |\n"
                + "| 2  Zweiter Irrgarten |\n| 3  Grosser Irrgarten |\n+----------------------+\nIhre Wahl? ");
            if (!ein.hasNext()) return;
            String wahl = ein.next();
            if (wahl.equals("0")) return;
            if (!wahl.matches("[123]")) { System.out.println("Ungueltige Eingabe."); continue; }
            Irrgarten g = new Irrgarten(VORLAGEN[Integer.parseInt(wahl) - 1]);
            g.zeige("Aufgabe");
            g.zeige(g.loese() ? "Ergebnis" : "Es gibt keinen Weg. Ergebnis");
        }
    }
}
