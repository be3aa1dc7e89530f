// Right: no menu; the path is in words between markers, and the cost is on the line after its label.
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.StringJoiner;

public class Navigator {
    enum Heading { North, South, East, West, Ascend, Descend }

    record Tile(int level, int row, int column) {
        Tile towards(Heading heading) {
            return switch (heading) {
                case North -> new Tile(level, row - 1, column);
                case South -> new Tile(level, row + 1, column);
                case East -> new Tile(level, row, column + 1);
                case West -> new Tile(level, row, column - 1);
                case Ascend -> new Tile(level - 1, row, column);
                case Descend -> new Tile(level + 1, row, column);
            };
        }
    }

    public static void main(String[] args) {
        var input = new Scanner(System.in);
        int columns = input.nextInt(), rows = input.nextInt(), levels = input.nextInt();
        var graph = new HashMap<Tile, Map<Heading, Tile>>();
        var landmarks = new HashMap<Character, Tile>();
        for (int n = 0; n < levels * rows; n++) {
            char[] symbols = input.next().toCharArray();
            for (int column = 0; column < columns; column++) {
                var tile = new Tile(n / rows, n % rows, column);
                landmarks.put(symbols[column], tile);
                if (symbols[column] != 'X') graph.put(tile, new EnumMap<>(Heading.class));
            }
        }
        graph.forEach((tile, links) -> {
            for (var heading : Heading.values()) {
                if (graph.containsKey(tile.towards(heading))) links.put(heading, tile.towards(heading));
            }
        });

        // Spread out from the exit, then walk downhill from the start.
        var distance = new HashMap<Tile, Integer>();
        var frontier = new ArrayDeque<Tile>();
        distance.put(landmarks.get('E'), 0);
        for (Tile tile = landmarks.get('E'); tile != null; tile = frontier.poll()) {
            for (Tile neighbour : graph.get(tile).values()) {
                if (distance.putIfAbsent(neighbour, distance.get(tile) + 1) == null) frontier.add(neighbour);
            }
        }
        Tile position = landmarks.get('S');
        Integer total = distance.get(position);
        if (total == null) {
            System.out.println("Sorry, there is no way out.");
            return;
        }
        var words = new StringJoiner(", ", "--- BEGIN PATH ---\n", "\n--- END PATH ---");
        for (int left = total - 1; left >= 0; left--) {
            for (var link : graph.get(position).entrySet()) {
                if (distance.get(link.getValue()) != left) continue;
                words.add(link.getKey().name());
                position = link.getValue();
                break;
            }
        }
        System.out.println(words + "\nCost:\n" + total);
    }
}
