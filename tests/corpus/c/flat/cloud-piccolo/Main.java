import java.util.LinkedList;
import java.util.Stack;

public class Main {
    // Good evening po. Each square gets a room number, like in the hotel where I work.
    static String[] floorPlan = {
        "s  #   ",
        "## # # ",
        "     # ",
        " ### ##",
        "   #  t"
    };
    static char[][] hotel;

    static int room(int floor, int door) { return floor * 10 + door; }
    static int floorOf(int room) { return room / 10; }
    static int doorOf(int room) { return room % 10; }
    static String say(int room) { return "floor " + floorOf(room) + " door " + doorOf(room); }

    static void findThem(char[][] h, int[] answer) {
        for (int i = 0; i < h.length; i++) {
            for (int j = 0; j < h[i].length; j++) {
                if (h[i][j] == 's') answer[0] = room(i, j);
                if (h[i][j] == 't') answer[1] = room(i, j);
            }
        }
    }

    static LinkedList<Integer> knock(int room) {
        LinkedList<Integer> open = new LinkedList<Integer>();
        int f = floorOf(room);
        int d = doorOf(room);
        if (f > 0 && vacant(f - 1, d) == true) open.add(room(f - 1, d));
        if (d < hotel[0].length - 1 && vacant(f, d + 1) == true) open.add(room(f, d + 1));
        if (f < hotel.length - 1 && vacant(f + 1, d) == true) open.add(room(f + 1, d));
        if (d > 0 && vacant(f, d - 1) == true) open.add(room(f, d - 1));
        return open;
    }

    static boolean vacant(int f, int d) {
        if (hotel[f][d] == ' ') return true;
        else if (hotel[f][d] == 't') return true;
        else return false;
    }

    public static void main(String[] args) {
        hotel = new char[floorPlan.length][];
        for (int i = 0; i < floorPlan.length; i++) hotel[i] = floorPlan[i].toCharArray();
        System.out.println("Mabuhay! Welcome to the Maze Hotel. BEFORE:");
        for (int i = 0; i < hotel.length; i++) System.out.println(hotel[i]);
        int[] ends = new int[2];
        findThem(hotel, ends);
        System.out.println("We begin at " + say(ends[0]) + " and the guest is at " + say(ends[1]));
        Stack<Integer> rooms = new Stack<Integer>();
        Stack<LinkedList<Integer>> choices = new Stack<LinkedList<Integer>>();
        rooms.push(ends[0]);
        choices.push(knock(ends[0]));
        while (rooms.size() > 0 && rooms.peek() != ends[1]) {
            if (choices.peek().size() > 0) {
                int next = choices.peek().removeFirst();
                System.out.println("Walking to " + say(next) + " (" + choices.peek().size() + " other choice/s saved)");
                if (next != ends[1]) hotel[floorOf(next)][doorOf(next)] = '.';
                rooms.push(next);
                choices.push(knock(next));
            } else {
                int bad = rooms.pop();
                choices.pop();
                if (bad != ends[0]) hotel[floorOf(bad)][doorOf(bad)] = 'x';
                System.out.println("Oops, nothing at " + say(bad) + ", going back");
            }
        }
        if (rooms.size() > 0) System.out.println("Guest found! AFTER:");
        else System.out.println("Sorry po, the guest cannot be reached. AFTER:");
        for (int i = 0; i < hotel.length; i++) System.out.println(hotel[i]);
    }
}
