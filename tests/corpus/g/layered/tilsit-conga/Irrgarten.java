import java.util.*;

public class Irrgarten {
    static class Knoten {
        final Map<String, Knoten> nachbarn = new LinkedHashMap<>();
        int abstand = -1;
    }

    static final Scanner eingabe = new Scanner(System.in);
    static Knoten start, ziel;

    static int zahl(String name) {
        System.out.print(name + " eingeben: ");
        return eingabe.nextInt();
    }

    static void einlesen() {
        int b = zahl("Breite"), h = zahl("Hoehe"), t = zahl("Tiefe");
        System.out.println("Bitte " + h * t + " Zeilen eingeben:");
        Knoten[] alle = new Knoten[b * h * t];
        int i = 0;
        for (int zeile = 0; zeile < h * t; zeile++) {
            for (char z : eingabe.next().toCharArray()) {
                if (z != 'X') {
                    alle[i] = new Knoten();
                    if (z == 'S') start = alle[i];
                    if (z == 'E') ziel = alle[i];
                    if (i % b != 0) kante(alle[i], alle[i - 1], "Westen", "Osten");
                    if (zeile % h != 0) kante(alle[i], alle[i - b], "Norden", "Sueden");
                    if (zeile >= h) kante(alle[i], alle[i - b * h], "oben", "unten");
                }
                i++;
            }
        }
        // Breitensuche einmalig vom Ziel aus
        Queue<Knoten> schlange = new LinkedList<>();
        ziel.abstand = 0;
        for (Knoten k = ziel; k != null; k = schlange.poll())
            for (Knoten n : k.nachbarn.values())
                if (n.abstand < 0) {
                    n.abstand = k.abstand + 1;
                    schlange.offer(n);
                }
    }

    static void kante(Knoten a, Knoten b, String hin, String her) {
        if (b != null) {
            a.nachbarn.put(hin, b);
            b.nachbarn.put(her, a);
        }
    }

    static void ausgeben() {
        if (start == null) {
            System.out.println("Zuerst einen Irrgarten eingeben.");
        } else if (start.abstand < 0) {
            System.out.println("Der Ausgang ist nicht erreichbar.");
        } else {
            System.out.println("Der kuerzeste Weg hat " + start.abstand + " Schritte:");
            Knoten k = start;
            for (int nr = 1; k != ziel; nr++)
                for (Map.Entry<String, Knoten> e : k.nachbarn.entrySet())
                    if (e.getValue().abstand == k.abstand - 1) {
                        System.out.printf("%3d. nach %s%n", nr, e.getKey());
                        k = e.getValue();
                        break;
                    }
        }
    }

    public static void main(String[] args) {
        einlesen();
        String wahl;
        do {
            System.out.print("\n(0) Beenden\n(1) Neuer Irrgarten\n(2) Kuerzesten Weg berechnen\nIhre Wahl: ");
            wahl = eingabe.hasNext() ? eingabe.next() : "0";
            if (wahl.equals("1")) einlesen();
            else if (wahl.equals("2")) ausgeben();
        } while (!wahl.equals("0"));
        System.out.println("Auf Wiedersehen.");
    }
}
