import java.nio.file.*;
import java.util.*;

/** Inlamningsuppgift. Kor med: java Labyrint fil. Utskriften ar Markdown, sa den kan klistras in i rapporten. */
public class Labyrint {
    private static final int[] DRAD = {-1, 0, 1, 0};
    private static final int[] DKOL = {0, -1, 0, 1};
    private final char[][] rutor;
    private final Stack<List<Integer>> vag = new Stack<>();
    private final Map<List<Integer>, LinkedList<List<Integer>>> kvar = new HashMap<>();

    Labyrint(Iterator<String> rader) {
        Scanner huvud = new Scanner(rader.next());
        rutor = new char[huvud.nextInt()][];
        int bredd = huvud.nextInt();
        for (int r = 0; r < rutor.length; r++)
            rutor[r] = ((rader.hasNext() ? rader.next() : "") + " ".repeat(bredd)).substring(0, bredd).toCharArray();
    }

    char vid(int r, int k) {
        return r < 0 || k < 0 || r >= rutor.length || k >= rutor[r].length ? '#' : rutor[r][k];
    }

    List<Integer> hitta(char tecken) {
        for (int r = 0; r < rutor.length; r++)
            for (int k = 0; k < rutor[r].length; k++)
                if (vid(r, k) == tecken) return List.of(r, k);
        throw new NoSuchElementException("saknar " + tecken);
    }

    void rita(String rubrik) {
        System.out.println("**" + rubrik + "**\n```");
        Arrays.stream(rutor).map(String::new).forEach(System.out::println);
        System.out.println("```");
    }

    void stigIn(List<Integer> p) {
        LinkedList<List<Integer>> drag = new LinkedList<>();
        for (int i = 0; i < 4; i++) {
            int r = p.get(0) + DRAD[i], k = p.get(1) + DKOL[i];
            if (vid(r, k) == ' ' || vid(r, k) == 't') drag.add(List.of(r, k));
        }
        if (!vag.isEmpty()) rutor[p.get(0)][p.get(1)] = '.';
        vag.push(p);
        kvar.put(p, drag);
        System.out.println("- till " + p + ", drag: " + drag);
    }

    boolean sok() {
        List<Integer> slut = hitta('t');
        stigIn(hitta('s'));
        for (;;) {
            List<Integer> p = kvar.get(vag.peek()).poll();
            if (slut.equals(p)) { System.out.println("- till " + p + ", *framme*"); return true; }
            if (p != null) { stigIn(p); continue; }
            p = vag.pop();
            if (vag.isEmpty()) return false;
            rutor[p.get(0)][p.get(1)] = 'x';
            System.out.println("- stopp, tillbaka till " + vag.peek());
        }
    }

    public static void main(String[] args) throws Exception {
        if (args.length != 1) { System.err.println("java Labyrint <fil>"); System.exit(1); }
        Labyrint l = new Labyrint(Files.readAllLines(Path.of(args[0])).iterator());
        l.rita("Uppgift");
        System.out.println("**Steg**");
        System.out.println(l.sok() ? "\n> Det gick!\n" : "\n> Det gick inte att komma fram.\n");
        l.rita("Resultat");
    }
}
