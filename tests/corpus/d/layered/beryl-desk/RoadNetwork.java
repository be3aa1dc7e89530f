import java.util.*;

final class RoadNetwork {
    private final Map<List<Integer>, EnumMap<Heading, List<Integer>>> roads = new HashMap<>();
    private List<Integer> origin, destination;

    RoadNetwork(List<String> rows, int height) {
        for (int i = 0; i < rows.size(); i++)
            for (int x = 0; x < rows.get(i).length(); x++) {
                List<Integer> p = List.of(x, i % height, i / height);
                char c = rows.get(i).charAt(x);
                if (c != 'X') roads.put(p, new EnumMap<>(Heading.class));
                if (c == 'S') origin = p;
                if (c == 'E') destination = p;
            }
        roads.forEach((p, out) -> {
            for (Heading h : Heading.values()) {
                List<Integer> q = List.of(p.get(0) + h.dx, p.get(1) + h.dy, p.get(2) + h.dz);
                if (roads.containsKey(q)) out.put(h, q);
            }
        });
    }

    Optional<List<Heading>> plan() {
        Map<List<Integer>, Integer> left = new HashMap<>(Map.of(destination, 0));
        Deque<List<Integer>> work = new ArrayDeque<>();
        for (List<Integer> p = destination; p != null; p = work.poll())
            for (List<Integer> q : roads.get(p).values())
                if (left.putIfAbsent(q, left.get(p) + 1) == null) work.add(q);
        if (!left.containsKey(origin)) return Optional.empty();
        List<Heading> trip = new ArrayList<>();
        List<Integer> car = origin;
        while (!car.equals(destination)) {
            var turn = Collections.min(roads.get(car).entrySet(),
                Comparator.comparingInt(e -> left.get(e.getValue())));
            trip.add(turn.getKey());
            car = turn.getValue();
        }
        return Optional.of(trip);
    }
}
