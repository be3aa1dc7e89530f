import java.io.*;
import java.util.*;

public class Labyrinthe {
    /** Liste chainee immuable : une tete et une queue, null = liste vide. */
    static class Liste {
        final int l, c;
        final Liste queue;
        Liste(int l, int c, Liste queue) { this.l = l; this.c = c; this.queue = queue; }
        static String texte(Liste x) { return x == null ? "[]" : "(" + x.l + " ; " + x.c + ") :: " + texte(x.queue); }
    }

    static class Etape {
        int l, c;
        Liste reste;
        Etape(int l, int c) { this.l = l; this.c = c; }
        public String toString() { return "(" + l + " ; " + c + ")"; }
    }

    static final int[][] SENS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static char[][] grille;

    static Liste voisins(int l, int c, int k) {
        if (k == 4) return null;
        int a = l + SENS[k][0], b = c + SENS[k][1];
        boolean libre = a >= 0 && b >= 0 && a < grille.length && b < grille[a].length
                && (grille[a][b] == ' ' || grille[a][b] == 't');
        return libre ? new Liste(a, b, voisins(l, c, k + 1)) : voisins(l, c, k + 1);
    }

    static void afficher(String titre) {
        System.out.println("\u00a7 " + titre);
        for (char[] ligne : grille) System.out.println("  : " + new String(ligne) + " :");
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            System.err.println("Utilisation : java Labyrinthe <fichier>");
            System.exit(1);
        }
        BufferedReader f = new BufferedReader(new FileReader(args[0]));
        String[] dim = f.readLine().trim().split("\\s+");
        grille = new char[Integer.parseInt(dim[0])][Integer.parseInt(dim[1])];
        Etape e = null;
        for (int l = 0; l < grille.length; l++) {
            Arrays.fill(grille[l], ' ');
            String s = f.readLine();
            if (s == null) continue;
            s.getChars(0, Math.min(s.length(), grille[l].length), grille[l], 0);
            if (s.contains("s")) e = new Etape(l, s.indexOf('s'));
        }
        afficher("Enonce");
        Stack<Etape> pile = new Stack<>();
        boolean gagne = false;
        do {
            pile.push(e);
            if (grille[e.l][e.c] == 't') { gagne = true; break; }
            if (grille[e.l][e.c] != 's') grille[e.l][e.c] = '.';
            e.reste = voisins(e.l, e.c, 0);
            System.out.println("On visite " + e + ", coups : " + Liste.texte(e.reste));
            while (e.reste == null) {
                if (grille[e.l][e.c] != 's') grille[e.l][e.c] = 'x';
                pile.pop();
                e = pile.peek();
                System.out.println("Impasse, on revient en " + e + ", coups : " + Liste.texte(e.reste));
            }
            Liste coup = e.reste;
            e.reste = coup.queue;
            e = new Etape(coup.l, coup.c);
        } while (!pile.isEmpty());
        System.out.println(gagne ? "On visite " + e + " : sortie trouvee !" : "Pas de solution.");
        afficher("Resultat");
    }
}
