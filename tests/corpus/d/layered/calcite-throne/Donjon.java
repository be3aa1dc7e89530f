import java.util.*;

public class Donjon {
    static final String[] NOMS = {"nord", "sud", "est", "ouest", "haut", "bas"};
    static final int[][] PAS = {{0, -1, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};

    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        do {
            partie(clavier);
            System.out.print("On recommence (o/n) ? ");
        } while (clavier.hasNext() && clavier.next().startsWith("o"));
        System.out.println("Bonne continuation.");
    }

    static void partie(Scanner clavier) {
        System.out.print("Largeur : ");
        int l = clavier.nextInt();
        System.out.print("Hauteur : ");
        int h = clavier.nextInt();
        System.out.print("Profondeur : ");
        int p = clavier.nextInt();
        System.out.println("Saisissez le donjon :");
        String[] lignes = new String[h * p];
        for (int i = 0; i < lignes.length; i++) lignes[i] = clavier.next();
        String cases = String.join("", lignes);

        // listes d'adjacence : chaque arc est {voisin, direction}
        List<List<int[]>> arcs = new ArrayList<>();
        for (int s = 0; s < cases.length(); s++) {
            arcs.add(new ArrayList<>());
            for (int d = 0; d < 6 && cases.charAt(s) != 'X'; d++) {
                int x = s % l + PAS[d][0], y = s / l % h + PAS[d][1], z = s / (l * h) + PAS[d][2];
                if (x < 0 || y < 0 || z < 0 || x >= l || y >= h || z >= p) continue;
                int t = x + l * (y + h * z);
                if (cases.charAt(t) != 'X') arcs.get(s).add(new int[] {t, d});
            }
        }

        int depart = cases.indexOf('S'), sortie = cases.indexOf('E');
        int[][] origine = new int[cases.length()][];
        origine[depart] = new int[0];
        Queue<Integer> file = new LinkedList<>(List.of(depart));
        while (!file.isEmpty()) {
            int s = file.remove();
            for (int[] a : arcs.get(s))
                if (origine[a[0]] == null) {
                    origine[a[0]] = new int[] {s, a[1]};
                    file.add(a[0]);
                }
        }
        if (origine[sortie] == null) {
            System.out.println("Aucun chemin : vous restez prisonnier.");
            return;
        }
        LinkedList<String> chemin = new LinkedList<>();
        for (int s = sortie; s != depart; s = origine[s][0]) chemin.push(NOMS[origine[s][1]]);
        System.out.println("Sortie atteinte en " + chemin.size() + " pas : " + chemin);
    }
}
