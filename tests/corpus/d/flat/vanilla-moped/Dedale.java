import java.util.*;
import java.util.stream.*;

/** TP 2 : parcours en profondeur. La grille est lue sur l'entree standard. */
public class Dedale {
    static char[][] g;

    static String nom(int[] p) { return "(" + p[0] + " ; " + p[1] + ")"; }

    static Stream<int[]> cases() {
        return IntStream.range(0, g.length * g[0].length).mapToObj(k -> new int[] {k / g[0].length, k % g[0].length});
    }

    static LinkedList<int[]> voisines(int i, int j) {
        return Stream.of(new int[][] {{i - 1, j}, {i, j + 1}, {i + 1, j}, {i, j - 1}})
            .filter(p -> p[0] >= 0 && p[0] < g.length && p[1] >= 0 && p[1] < g[0].length)
            .filter(p -> "#.xs".indexOf(g[p[0]][p[1]]) < 0)
            .collect(Collectors.toCollection(LinkedList::new));
    }

    static void figure(int numero, String legende) {
        String bord = "  *" + "-".repeat(g[0].length) + "*";
        System.out.println(bord);
        Arrays.stream(g).forEach(l -> System.out.println("  :" + new String(l) + ":"));
        System.out.println(bord + "\n  Figure " + numero + " : " + legende + "\n");
    }

    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        System.out.println("Saisissez les dimensions, puis la grille :");
        int n = clavier.nextInt(), m = clavier.nextInt();
        clavier.nextLine();
        g = new char[n][];
        for (int i = 0; i < n; i++)
            g[i] = String.format("%-" + m + "s", clavier.hasNextLine() ? clavier.nextLine() : "").substring(0, m).toCharArray();
        figure(1, "enonce");
        int[] depart = cases().filter(p -> g[p[0]][p[1]] == 's').findAny().get();
        int[] arrivee = cases().filter(p -> g[p[0]][p[1]] == 't').findAny().get();
        System.out.println("Soit s = " + nom(depart) + " et t = " + nom(arrivee) + ".");

        Stack<Map.Entry<int[], LinkedList<int[]>>> pile = new Stack<>();
        pile.push(Map.entry(depart, voisines(depart[0], depart[1])));
        String liaison = "On part de ";
        while (!pile.empty() && !Arrays.equals(pile.peek().getKey(), arrivee)) {
            int[] p = pile.peek().getKey();
            LinkedList<int[]> reste = pile.peek().getValue();
            reste.removeIf(q -> g[q[0]][q[1]] == 'x');
            System.out.println(liaison + nom(p) + ", d'ou V = "
                + (reste.isEmpty() ? "vide" : reste.stream().map(Dedale::nom).collect(Collectors.joining(", ", "{", "}"))) + ".");
            if (p != depart) g[p[0]][p[1]] = reste.isEmpty() ? 'x' : '.';
            if (reste.isEmpty()) {
                pile.pop();
                liaison = "Impasse, donc on revient en ";
            } else {
                int[] q = reste.pop();
                pile.push(Map.entry(q, voisines(q[0], q[1])));
                liaison = "On avance en ";
            }
        }
        System.out.println(pile.empty() ? "La pile est vide : il n'y a pas de solution.\n"
            : "On avance en " + nom(arrivee) + " : la cible est atteinte. CQFD.\n");
        figure(2, "etat final");
    }
}
