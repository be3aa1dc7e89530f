import java.util.*;

public class Labyrinthe {
    static Scanner clavier = new Scanner(System.in);
    static Map<List<Integer>, Map<String, List<Integer>>> graphe = new HashMap<>();
    static List<Integer> depart, sortie;

    static void saisir() {
        graphe.clear();
        System.out.print("Largeur, hauteur, profondeur : ");
        int l = clavier.nextInt(), h = clavier.nextInt(), p = clavier.nextInt();
        System.out.println("Saisissez le plan :");
        for (int i = 0; i < h * p; i++) {
            String ligne = clavier.next();
            for (int x = 0; x < l; x++) {
                List<Integer> s = Arrays.asList(x, i % h, i / h);
                if (ligne.charAt(x) != 'X') graphe.put(s, new TreeMap<>());
                if (ligne.charAt(x) == 'S') depart = s;
                if (ligne.charAt(x) == 'E') sortie = s;
            }
        }
        String[] noms = {"ouest", "est", "nord", "sud", "haut", "bas"};
        for (List<Integer> s : graphe.keySet())
            for (int k = 0; k < 6; k++) {
                List<Integer> v = new ArrayList<>(s);
                v.set(k / 2, v.get(k / 2) + (k % 2 == 0 ? -1 : 1));
                if (graphe.containsKey(v)) graphe.get(s).put(noms[k], v);
            }
    }

    static void resoudre() {
        Map<List<Integer>, String> trajet = new HashMap<>();
        LinkedList<List<Integer>> file = new LinkedList<>();
        trajet.put(depart, "");
        file.add(depart);
        while (!file.isEmpty() && !trajet.containsKey(sortie)) {
            List<Integer> s = file.removeFirst();
            graphe.get(s).forEach((nom, v) -> {
                if (trajet.putIfAbsent(v, trajet.get(s) + " " + nom) == null) file.add(v);
            });
        }
        String t = trajet.get(sortie);
        if (t == null) System.out.println("Aucun chemin vers la sortie.");
        else System.out.println("Chemin optimal :" + t + "\nLongueur : " + t.trim().split(" ").length + " pas");
    }

    public static void main(String[] args) {
        saisir();
        while (true) {
            System.out.print("1 - Quitter\n2 - Nouveau plan\n3 - Plus court chemin\nVotre choix : ");
            String c = clavier.next();
            if (c.equals("1")) break;
            else if (c.equals("2")) saisir();
            else if (c.equals("3")) resoudre();
        }
        System.out.println("Au revoir !");
    }
}
