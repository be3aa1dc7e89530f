import java.util.LinkedList;
import java.util.Stack;

public class Labyrinthe {
    private final char[][] grille = {
        "#s###".toCharArray(),
        "#   #".toCharArray(),
        "# # #".toCharArray(),
        "#t###".toCharArray(),
    };

    private static class Case {
        int l, c;
        LinkedList<Case> suites = new LinkedList<>();
        Case(int l, int c) { this.l = l; this.c = c; }
        public String toString() { return "(" + l + " ; " + c + ")"; }
    }

    private Case trouver(char lettre) {
        for (int l = 0; l < grille.length; l++)
            for (int c = 0; c < grille[l].length; c++)
                if (grille[l][c] == lettre) return new Case(l, c);
        return null;
    }

    private void afficher(String titre) {
        System.out.println(titre + " :");
        for (int l = 0; l < grille.length; l++) System.out.printf("%3d %s%n", l, new String(grille[l]));
    }

    private void proposer(Case ici, int l, int c) {
        if (l < 0 || l >= grille.length || c < 0 || c >= grille[l].length) return;
        if (grille[l][c] == ' ' || grille[l][c] == 't') ici.suites.add(new Case(l, c));
    }

    private Case explorer(Case ici) {
        proposer(ici, ici.l - 1, ici.c);
        proposer(ici, ici.l, ici.c + 1);
        proposer(ici, ici.l + 1, ici.c);
        proposer(ici, ici.l, ici.c - 1);
        System.out.println("J'avance en " + ici + ", choix possibles : " + ici.suites);
        return ici;
    }

    private boolean resoudre() {
        Case depart = trouver('s'), cible = trouver('t');
        System.out.println("Entree " + depart + ", sortie " + cible);
        Stack<Case> pile = new Stack<>();
        pile.push(explorer(depart));
        while (!pile.isEmpty()) {
            Case ici = pile.peek();
            if (ici.suites.isEmpty()) {
                if (ici != depart) grille[ici.l][ici.c] = 'x';
                pile.pop();
                System.out.println("Impasse, je recule en " + pile.peek());
            } else {
                Case suite = ici.suites.removeFirst();
                if (suite.l == cible.l && suite.c == cible.c) {
                    System.out.println("J'avance en " + suite + " : c'est la sortie !");
                    return true;
                }
                if (grille[suite.l][suite.c] == ' ') {
                    grille[suite.l][suite.c] = '.';
                    pile.push(explorer(suite));
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Labyrinthe jeu = new Labyrinthe();
        jeu.afficher("Labyrinthe initial");
        System.out.println(jeu.resoudre() ? "Bravo, chemin trouve." : "Aucune solution.");
        jeu.afficher("Labyrinthe final");
    }
}
