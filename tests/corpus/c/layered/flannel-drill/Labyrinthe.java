import java.util.*;

public class Labyrinthe {
    static Scanner clavier = new Scanner(System.in);
    static BitSet[] matrice;
    static int l, h, depart, sortie;

    static void saisir() {
        System.out.print("Largeur ? ");
        l = clavier.nextInt();
        System.out.print("Hauteur ? ");
        h = clavier.nextInt();
        System.out.print("Profondeur ? ");
        int p = clavier.nextInt();
        System.out.println("Veuillez saisir le plan :");
        StringBuilder plan = new StringBuilder();
        for (int i = 0; i < h * p; i++) plan.append(clavier.next());
        depart = plan.indexOf("S");
        sortie = plan.indexOf("E");
        matrice = new BitSet[plan.length()];
        for (int i = 0; i < matrice.length; i++) {
            matrice[i] = new BitSet();
            int[] avant = {i % l > 0 ? i - 1 : -1, i / l % h > 0 ? i - l : -1, i - l * h};
            for (int j : avant)
                if (j >= 0 && plan.charAt(i) != 'X' && plan.charAt(j) != 'X') {
                    matrice[i].set(j);
                    matrice[j].set(i);
                }
        }
    }

    static String cap(int a, int b) {
        if (Math.abs(a - b) == l * h) return b < a ? "Haut" : "Bas";
        if (Math.abs(a - b) == l) return b < a ? "Nord" : "Sud";
        return b < a ? "Ouest" : "Est";
    }

    static void resoudre() {
        if (matrice == null) {
            System.out.println("Il faut d'abord saisir un plan (choix 1).");
            return;
        }
        Map<Integer, Integer> suivant = new HashMap<>();
        Deque<Integer> file = new ArrayDeque<>();
        suivant.put(sortie, sortie);
        file.add(sortie);
        while (!file.isEmpty()) {
            int u = file.remove();
            matrice[u].stream().forEach(v -> { if (suivant.putIfAbsent(v, u) == null) file.add(v); });
        }
        if (!suivant.containsKey(depart)) {
            System.out.println("Hélas, la sortie est inaccessible.");
            return;
        }
        List<String> caps = new ArrayList<>();
        for (int u = depart; u != sortie; u = suivant.get(u)) caps.add(cap(u, suivant.get(u)));
        System.out.println("Trajet le plus court : " + caps);
        System.out.println("soit " + caps.size() + " déplacement(s).");
    }

    public static void main(String[] args) {
        String choix;
        do {
            System.out.println("+---------------------------+");
            System.out.println("| 1 | Saisir un plan        |");
            System.out.println("| 2 | Chercher la sortie    |");
            System.out.println("| 0 | Quitter               |");
            System.out.println("+---------------------------+");
            System.out.print("Votre choix : ");
            choix = clavier.hasNext() ? clavier.next() : "0";
            if (choix.equals("1")) saisir();
            else if (choix.equals("2")) resoudre();
            else if (!choix.equals("0")) System.out.println("Choix inconnu.");
        } while (!choix.equals("0"));
        System.out.println("Bonne soirée !");
    }
}
