import java.util.*;

public class Labyrinthe {
    enum Cap {
        NORD(0, -1, 0), SUD(0, 1, 0), EST(1, 0, 0), OUEST(-1, 0, 0), HAUT(0, 0, 1), BAS(0, 0, -1);
        final int dx, dy, dz;
        Cap(int dx, int dy, int dz) { this.dx = dx; this.dy = dy; this.dz = dz; }
    }

    static class Sommet {
        final Map<Cap, Sommet> voisins = new EnumMap<>(Cap.class);
    }

    static final Scanner clavier = new Scanner(System.in);
    static Sommet entree, sortie;

    static void saisir() {
        System.out.print("Largeur ? ");
        int l = clavier.nextInt();
        System.out.print("Hauteur ? ");
        int h = clavier.nextInt();
        System.out.print("Profondeur ? ");
        int p = clavier.nextInt();
        System.out.println("Plan :");
        Map<List<Integer>, Sommet> tous = new HashMap<>();
        for (int z = 0; z < p; z++)
            for (int y = 0; y < h; y++) {
                char[] ligne = clavier.next().toCharArray();
                for (int x = 0; x < l; x++) {
                    if (ligne[x] == 'X') continue;
                    Sommet s = new Sommet();
                    tous.put(List.of(x, y, z), s);
                    if (ligne[x] == 'S') entree = s;
                    if (ligne[x] == 'E') sortie = s;
                }
            }
        tous.forEach((k, s) -> {
            for (Cap c : Cap.values()) {
                Sommet v = tous.get(List.of(k.get(0) + c.dx, k.get(1) + c.dy, k.get(2) + c.dz));
                if (v != null) s.voisins.put(c, v);
            }
        });
    }

    static void resoudre() {
        Map<Sommet, Sommet> pere = new HashMap<>();
        Map<Sommet, Cap> cap = new HashMap<>();
        Deque<Sommet> file = new ArrayDeque<>(List.of(entree));
        pere.put(entree, entree);
        while (!file.isEmpty()) {
            Sommet s = file.poll();
            s.voisins.forEach((c, v) -> {
                if (pere.putIfAbsent(v, s) == null) { cap.put(v, c); file.add(v); }
            });
        }
        if (!pere.containsKey(sortie)) { System.out.println("Aucun chemin ne mene a la sortie."); return; }
        LinkedList<Cap> trajet = new LinkedList<>();
        for (Sommet s = sortie; s != entree; s = pere.get(s)) trajet.push(cap.get(s));
        System.out.println("Trajet : " + trajet);
        System.out.println("Longueur : " + trajet.size() + " pas");
    }

    public static void main(String[] args) {
        saisir();
        while (true) {
            System.out.println("+-------------------------+\n| R : Resoudre            |\n| N : Nouveau labyrinthe  |\n| Q : Quitter             |\n+-------------------------+");
            String c = clavier.next().toUpperCase();
            if (c.equals("R")) resoudre();
            else if (c.equals("N")) saisir();
            else if (c.equals("Q")) break;
        }
        System.out.println("Au revoir !");
    }
}
