import java.util.*;

public class Labyrinthe {
    static final Map<String, String[]> PLANS = new LinkedHashMap<>();
    static {
        PLANS.put("facile", new String[] {"#s##", "#   ", "# ##", "#t##"});
        PLANS.put("ferme", new String[] {"#s##", "# ##", "# ##", "###t"});
        PLANS.put("carrefour", new String[] {"#s##", "# # ", "t   ", "# # "});
    }

    static class Case {
        int l, c;
        Case suivante, coups, dessous;
        Case(int l, int c) { this.l = l; this.c = c; }
        public String toString() { return "(" + l + " ; " + c + ")"; }
    }

    static class Pile {
        Case sommet;
        void empiler(Case k) { k.dessous = sommet; sommet = k; }
        void depiler() { sommet = sommet.dessous; }
    }

    static void afficher(char[][] g) {
        for (int l = 0; l < g.length; l++) System.out.printf("%3d : %s%n", l, new String(g[l]));
    }

    static Case trouver(char[][] g, char x) {
        for (int l = 0; l < g.length; l++)
            for (int c = 0; c < g[l].length; c++) if (g[l][c] == x) return new Case(l, c);
        return null;
    }

    static Case explorer(char[][] g, Case k) {
        Case queue = null;
        String texte = "";
        for (Case v : new Case[] {new Case(k.l - 1, k.c), new Case(k.l, k.c + 1), new Case(k.l + 1, k.c), new Case(k.l, k.c - 1)}) {
            if (v.l < 0 || v.c < 0 || v.l >= g.length || v.c >= g[0].length) continue;
            if (g[v.l][v.c] != ' ' && g[v.l][v.c] != 't') continue;
            if (queue == null) k.coups = v; else queue.suivante = v;
            queue = v;
            texte += " " + v;
        }
        System.out.println("- on visite " + k + ", choix :" + (queue == null ? " aucun" : texte));
        return k;
    }

    static void resoudre(String[] plan) {
        char[][] g = Arrays.stream(plan).map(String::toCharArray).toArray(char[][]::new);
        System.out.println("Sujet :");
        afficher(g);
        Case cible = trouver(g, 't');
        Pile p = new Pile();
        p.empiler(explorer(g, trouver(g, 's')));
        while (true) {
            Case k = p.sommet, v = k.coups;
            if (v == null) {
                p.depiler();
                if (p.sommet == null) { System.out.println("Aucune solution."); break; }
                g[k.l][k.c] = 'x';
                System.out.println("- impasse, retour en " + p.sommet);
            } else {
                k.coups = v.suivante;
                if (v.l == cible.l && v.c == cible.c) { System.out.println("- sortie atteinte en " + v + " !"); break; }
                g[v.l][v.c] = '.';
                p.empiler(explorer(g, v));
            }
        }
        System.out.println("Bilan :");
        afficher(g);
    }

    public static void main(String[] a) {
        Scanner clavier = new Scanner(System.in);
        while (true) {
            System.out.print("Tapez un mot parmi " + String.join(", ", PLANS.keySet()) + " ou quitter : ");
            if (!clavier.hasNext()) return;
            String mot = clavier.next().toLowerCase();
            if (mot.equals("quitter")) return;
            if (PLANS.containsKey(mot)) resoudre(PLANS.get(mot));
            else System.out.println("Mot inconnu.");
        }
    }
}
