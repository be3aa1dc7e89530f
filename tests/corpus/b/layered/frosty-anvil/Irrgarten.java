import java.util.*;

public class Irrgarten {
    static class Knoten {
        final Map<String, Knoten> nachbarn = new LinkedHashMap<>();
        Knoten vorher;
        String richtung;
    }

    static void verbinde(Knoten a, Knoten b, String hin, String her) {
        if (b == null) return;
        a.nachbarn.put(hin, b);
        b.nachbarn.put(her, a);
    }

    public static void main(String[] args) {
        Scanner ein = new Scanner(System.in);
        System.out.println("=== Irrgarten, Aufgabe 4 ===");
        System.out.print("Breite: ");
        int b = ein.nextInt();
        System.out.print("Hoehe: ");
        int h = ein.nextInt();
        System.out.print("Ebenen: ");
        int t = ein.nextInt();
        System.out.println("Bitte Karte eingeben:");
        Knoten[][][] k = new Knoten[t + 1][h + 1][b + 1];
        Knoten start = null, ziel = null;
        for (int z = 1; z <= t; z++)
            for (int y = 1; y <= h; y++) {
                String zeile = ein.next();
                for (int x = 1; x <= b; x++) {
                    char c = zeile.charAt(x - 1);
                    if (c == 'X') continue;
                    Knoten n = k[z][y][x] = new Knoten();
                    if (c == 'S') start = n;
                    if (c == 'E') ziel = n;
                    verbinde(n, k[z][y][x - 1], "Westen", "Osten");
                    verbinde(n, k[z][y - 1][x], "Norden", "Sueden");
                    verbinde(n, k[z - 1][y][x], "oben", "unten");
                }
            }
        Deque<Knoten> schlange = new ArrayDeque<>();
        schlange.add(start);
        start.vorher = start;
        while (!schlange.isEmpty()) {
            Knoten n = schlange.poll();
            n.nachbarn.forEach((r, m) -> {
                if (m.vorher != null) return;
                m.vorher = n;
                m.richtung = r;
                schlange.add(m);
            });
        }
        if (ziel.vorher == null) {
            System.out.println("Der Ausgang ist leider nicht erreichbar.");
            return;
        }
        LinkedList<String> weg = new LinkedList<>();
        for (Knoten n = ziel; n != start; n = n.vorher) weg.addFirst(n.richtung);
        System.out.println("Der kuerzeste Weg hat " + weg.size() + " Schritte:");
        int nr = 1;
        for (String r : weg) System.out.printf("%3d. nach %s%n", nr++, r);
    }
}
