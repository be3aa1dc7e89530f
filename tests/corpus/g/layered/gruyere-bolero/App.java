import java.util.*;

public class App {
    private static final Scanner KEYS = new Scanner(System.in);

    private static int ask(String what) {
        System.out.print("Dungeon " + what + "? ");
        return KEYS.nextInt();
    }

    private static Dungeon load() {
        int w = ask("width"), h = ask("height"), d = ask("depth");
        System.out.println("Paste the floor plans:");
        StringBuilder tiles = new StringBuilder();
        for (int i = 0; i < h * d; i++) tiles.append(KEYS.next());
        return new Dungeon(w, h, d, tiles.toString());
    }

    public static void main(String[] args) {
        Dungeon dungeon = load();
        for (;;) {
            System.out.println("#========================#");
            System.out.println("|  [F]ind fastest route  |");
            System.out.println("|  [N]ew dungeon         |");
            System.out.println("|  e[X]it                |");
            System.out.println("#========================#");
            if (!KEYS.hasNext()) return;
            switch (KEYS.next().toUpperCase().charAt(0)) {
                case 'F':
                    Optional<List<Direction>> r = dungeon.escape();
                    System.out.println("Dijkstra settled " + dungeon.settled + " rooms.");
                    System.out.println(r.map(p -> "Escaped in " + p.size() + " turns: " + p)
                            .orElse("There is no escape from this dungeon."));
                    break;
                case 'N':
                    dungeon = load();
                    break;
                case 'X':
                    return;
                default:
                    System.out.println("Unknown key.");
            }
        }
    }
}
