import java.util.Scanner;

public class Application {
    static final Scanner CLAVIER = new Scanner(System.in);

    static Graphe saisir() {
        System.out.println("Largeur, hauteur puis profondeur ?");
        int l = CLAVIER.nextInt(), h = CLAVIER.nextInt(), p = CLAVIER.nextInt();
        System.out.println("Saisissez les " + h * p + " lignes :");
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < h * p; i++) cases.append(CLAVIER.next());
        return new Graphe(l, h, p, cases.toString());
    }

    public static void main(String[] args) {
        Graphe g = saisir();
        String choix;
        do {
            System.out.print("\n 0 - Quitter\n 1 - Nouveau labyrinthe\n 2 - Trouver le plus court chemin\nVotre choix : ");
            choix = CLAVIER.hasNext() ? CLAVIER.next() : "0";
            if (choix.equals("1")) g = saisir();
            if (choix.equals("2"))
                System.out.println(g.plusCourt()
                        .map(t -> "Chemin de longueur " + t.size() + " : " + t)
                        .orElse("Aucun chemin : la sortie est inaccessible."));
        } while (!choix.equals("0"));
        System.out.println("Au revoir.");
    }
}
