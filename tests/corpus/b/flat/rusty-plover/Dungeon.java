import java.util.LinkedList;
import java.util.Scanner;

public class Dungeon {
    static final String[][] LEVELS = {
        {"s  #",
         "# ##",
         "#  t"},
        {"s#     ",
         " ## ## ",
         " ## ###",
         "       ",
         "### ###",
         "  #   #",
         "#   #  ",
         "t # ## "},
        {"s #t",
         "  ##"}
    };

    static class Room {
        int y, x;
        LinkedList<Room> doors = new LinkedList<>();
        Room(int y, int x) { this.y = y; this.x = x; }
        public String toString() { return "<" + y + "," + x + ">"; }
    }

    static class Rope { // my stack
        Room[] knots;
        int size;
        Rope(int length) { knots = new Room[length]; }
        void push(Room r) { knots[size++] = r; }
        Room pop() { return knots[--size]; }
        Room peek() { return knots[size - 1]; }
    }

    static void draw(String title, char[][] map) {
        String edge = "+" + "-".repeat(map[0].length) + "+";
        System.out.println("*** " + title + " ***\n" + edge);
        for (char[] row : map) System.out.println("|" + String.valueOf(row) + "|");
        System.out.println(edge);
    }

    static void play(String[] level) {
        char[][] map = new char[level.length][];
        Room hero = null, chest = null;
        for (int y = 0; y < map.length; y++) {
            map[y] = level[y].toCharArray();
            if (level[y].contains("s")) hero = new Room(y, level[y].indexOf('s'));
            if (level[y].contains("t")) chest = new Room(y, level[y].indexOf('t'));
        }
        draw("YOUR QUEST", map);
        System.out.println("Hero " + hero + "  Treasure " + chest);
        Rope rope = new Rope(map.length * map[0].length + 1);
        while (hero != null && map[hero.y][hero.x] != 't') {
            if (rope.size > 0) map[hero.y][hero.x] = '.';
            for (int[] d : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int y = hero.y + d[0], x = hero.x + d[1];
                if (y < 0 || x < 0 || y >= map.length || x >= map[0].length) continue;
                if (map[y][x] == ' ' || map[y][x] == 't') hero.doors.add(new Room(y, x));
            }
            rope.push(hero);
            System.out.println(">> You enter " + hero + ". Doors: " + hero.doors);
            hero = null;
            while (hero == null && rope.size > 0) {
                rope.peek().doors.removeIf(r -> map[r.y][r.x] == 'x');
                hero = rope.peek().doors.poll();
                if (hero != null) break;
                Room dead = rope.pop();
                if (rope.size > 0) {
                    map[dead.y][dead.x] = 'x';
                    System.out.println("<< Dead end! You retreat to " + rope.peek());
                }
            }
        }
        System.out.println(hero == null ? "GAME OVER - no path to the treasure." : "VICTORY! Treasure found at " + hero);
        draw("FINAL MAP", map);
    }

    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        while (true) {
            System.out.println("o=================o\n|  DUNGEON CRAWL  |\n| [A] The Cellar  |\n| [B] The Keep    |");
            System.out.print("| [C] The Crypt   |\n| [Q] Quit        |\no=================o\nYour move: ");
            if (!keys.hasNext()) return;
            char k = keys.next().toUpperCase().charAt(0);
            if (k == 'Q') return;
            if (k >= 'A' && k - 'A' < LEVELS.length) play(LEVELS[k - 'A']);
            else System.out.println("No such level.");
        }
    }
}
