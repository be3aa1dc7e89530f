import java.io.*;
import java.util.*;

/** I work in a hospital so I imagined a porter finding his way between floors. */
public class WardRound {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("PORTER ROUTE CARD");
        System.out.println("Building width:");
        int width = Integer.parseInt(br.readLine().trim());
        System.out.println("Building length:");
        int length = Integer.parseInt(br.readLine().trim());
        System.out.println("Number of levels:");
        int levels = Integer.parseInt(br.readLine().trim());
        System.out.println("Floor plans:");

        Map<List<Integer>, List<List<Integer>>> corridors = new LinkedHashMap<>();
        List<Integer> pickup = null, dropoff = null;
        for (int lv = 0; lv < levels; lv++) {
            String line = br.readLine();
            while (line.trim().isEmpty()) line = br.readLine();
            for (int r = 0; r < length; r++) {
                if (r > 0) line = br.readLine();
                for (int c = 0; c < width; c++) {
                    List<Integer> room = Arrays.asList(lv, r, c);
                    if (line.charAt(c) != 'X') corridors.put(room, new ArrayList<>());
                    if (line.charAt(c) == 'S') pickup = room;
                    if (line.charAt(c) == 'E') dropoff = room;
                }
            }
        }
        for (List<Integer> room : corridors.keySet())
            for (int k = 0; k < 6; k++) {
                List<Integer> beside = new ArrayList<>(room);
                beside.set(k / 2, room.get(k / 2) + (k % 2 == 0 ? -1 : 1));
                if (corridors.containsKey(beside)) corridors.get(room).add(beside);
            }

        Map<List<Integer>, List<Integer>> before = new HashMap<>();
        Vector<List<Integer>> toCheck = new Vector<>();
        toCheck.add(pickup);
        before.put(pickup, null);
        for (int i = 0; i < toCheck.size(); i++)
            for (List<Integer> beside : corridors.get(toCheck.get(i)))
                if (!before.containsKey(beside)) {
                    before.put(beside, toCheck.get(i));
                    toCheck.add(beside);
                }
        if (!before.containsKey(dropoff)) {
            System.out.println("Transfer cancelled: no route to the exit.");
            return;
        }
        String[] words = {"up", "down", "north", "south", "west", "east"};
        Stack<String> card = new Stack<>();
        for (List<Integer> at = dropoff; before.get(at) != null; at = before.get(at))
            for (int k = 0; k < 3; k++) {
                int change = at.get(k) - before.get(at).get(k);
                if (change != 0) card.push(words[2 * k + (change > 0 ? 1 : 0)]);
            }
        System.out.println("Moves required: " + card.size() + " (tick each when done)");
        while (!card.empty()) System.out.println("[ ] " + card.pop());
    }
}
