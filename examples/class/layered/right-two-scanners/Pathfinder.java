// Right, if its input comes as typed: the menu opens a second Scanner. Optimal is 2, quit is 4.
import java.util.*;

public class Pathfinder {
    private static class Room {
        final Map<Character, Room> doors = new LinkedHashMap<>();
        int x, y, z;
    }

    private Room start;
    private Room exit;

    private Pathfinder() {
        Scanner mazeInput = new Scanner(System.in);
        System.out.print("Width? ");
        int width = mazeInput.nextInt();
        System.out.print("Height? ");
        int height = mazeInput.nextInt();
        System.out.print("Depth? ");
        Room[][][] rooms = new Room[mazeInput.nextInt()][height][width];
        System.out.println("Type the rows, top layer first:");
        for (int line = 0; line < rooms.length * height; line++) {
            String row = mazeInput.next();
            for (int x = 0, y = line % height, z = line / height; x < width; x++) {
                if (row.charAt(x) == 'X') continue;
                Room room = rooms[z][y][x] = new Room();
                room.x = x; room.y = y; room.z = z;
                if (row.charAt(x) == 'S') start = room;
                if (row.charAt(x) == 'E') exit = room;
                if (y > 0) join(room, 'N', rooms[z][y - 1][x], 'S');
                if (x > 0) join(room, 'W', rooms[z][y][x - 1], 'E');
                if (z > 0) join(room, 'U', rooms[z - 1][y][x], 'D');
            }
        }
    }

    private static void join(Room one, char there, Room other, char back) {
        if (other == null) return;
        one.doors.put(there, other);
        other.doors.put(back, one);
    }

    private String estimate() {
        return "Estimated cost: " + (Math.abs(start.x - exit.x) + Math.abs(start.y - exit.y) + Math.abs(start.z - exit.z));
    }

    private String optimal() {
        Map<Room, String> routes = new HashMap<>(Map.of(start, ""));
        Queue<Room> waiting = new LinkedList<>(List.of(start));
        while (!waiting.isEmpty() && !routes.containsKey(exit)) {
            Room room = waiting.poll();
            room.doors.forEach((letter, next) -> {
                if (routes.putIfAbsent(next, routes.get(room) + letter) == null) waiting.offer(next);
            });
        }
        String route = routes.get(exit);
        if (route == null) return "There is no path to the exit.";
        return "Path: " + String.join(",", route.split("")) + "\nPath length: " + route.length();
    }

    public static void main(String[] args) {
        Pathfinder puzzle = new Pathfinder();
        Scanner menuInput = new Scanner(System.in);
        while (true) {
            System.out.println("\n1) Estimate the cost\n2) Find the optimal path\n3) New maze\n4) Quit");
            System.out.print("Choice: ");
            switch (menuInput.nextInt()) {
                case 1 -> System.out.println(puzzle.estimate());
                case 2 -> System.out.println(puzzle.optimal());
                case 3 -> puzzle = new Pathfinder();
                case 4 -> { return; }
                default -> System.out.println("Pick a number from the menu.");
            }
        }
    }
}
