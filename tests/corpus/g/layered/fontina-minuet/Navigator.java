import java.util.*;

public class Navigator {
    static class Stop {
        int x, y, z;
        boolean seen;
        Stop previous;
        Vector<Stop> roads = new Vector<>();
    }

    static String instruction(Stop a, Stop b) {
        if (a.z != b.z) return b.z < a.z ? "Take the ramp up" : "Take the ramp down";
        if (a.y != b.y) return b.y < a.y ? "Head north" : "Head south";
        return b.x < a.x ? "Head west" : "Head east";
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("*** Parking Garage GPS v1.0 ***");
        System.out.print("Garage size (width height depth): ");
        int w = kb.nextInt(), h = kb.nextInt(), d = kb.nextInt();
        Hashtable<String, Stop> garage = new Hashtable<>();
        Stop car = null, gate = null;
        for (int z = 0; z < d; z++) {
            System.out.println("Level " + (z + 1) + " of " + d + ":");
            for (int y = 0; y < h; y++) {
                String lane = kb.next();
                for (int x = 0; x < w; x++) {
                    if (lane.charAt(x) == 'X') continue;
                    Stop s = new Stop();
                    s.x = x; s.y = y; s.z = z;
                    garage.put(x + "/" + y + "/" + z, s);
                    if (lane.charAt(x) == 'S') car = s;
                    if (lane.charAt(x) == 'E') gate = s;
                    String[] earlier = {(x - 1) + "/" + y + "/" + z, x + "/" + (y - 1) + "/" + z, x + "/" + y + "/" + (z - 1)};
                    for (String key : earlier) {
                        Stop t = garage.get(key);
                        if (t != null) { s.roads.add(t); t.roads.add(s); }
                    }
                }
            }
        }

        System.out.println("Calculating...");
        LinkedList<Stop> line = new LinkedList<>();
        line.add(car);
        car.seen = true;
        Stop current = null;
        while (!line.isEmpty()) {
            current = line.removeFirst();
            if (current == gate) break;
            for (Stop s : current.roads) {
                if (!s.seen) {
                    s.seen = true;
                    s.previous = current;
                    line.addLast(s);
                }
            }
        }
        if (current == car) {
            System.out.println("No route available.");
            return;
        }
        ArrayList<String> voice = new ArrayList<>();
        for (; current != car; current = current.previous) voice.add(instruction(current.previous, current));
        Collections.reverse(voice);
        for (String v : voice) System.out.println("  * " + v);
        System.out.println("You have arrived. Trip distance: " + voice.size());
    }
}
