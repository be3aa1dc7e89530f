import java.util.*;

public class SatNav {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Car park SatNav. Give width, height and depth, followed by the map.");
        in.nextInt();
        int height = in.nextInt(), depth = in.nextInt();
        List<String> rows = new ArrayList<>();
        while (rows.size() < height * depth) rows.add(in.next());
        System.out.println("Calculating...");
        new RoadNetwork(rows, height).plan().ifPresentOrElse(SatNav::announce,
            () -> System.out.println("No route to your destination is available."));
    }

    private static void announce(List<Heading> trip) {
        System.out.println("You are on the fastest route (" + trip.size() + " steps).");
        int run = 0;
        for (int i = 0; i < trip.size(); i++) {
            run++;
            if (i + 1 == trip.size() || trip.get(i + 1) != trip.get(i)) {
                System.out.println("  * " + trip.get(i).instruction(run));
                run = 0;
            }
        }
        System.out.println("You have arrived.");
    }
}
