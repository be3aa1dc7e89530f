import java.util.ArrayList;
import java.util.Scanner;

class Square {
    int x, y, z;
    char letter;
    Square cameFrom;
    ArrayList<Square> touching = new ArrayList<Square>();
}

public class MazeGame {
    static Scanner keyboard = new Scanner(System.in);
    static Square begin, finish;

    public static void main(String[] args) {
        System.out.println("*** welcome to the aMAZEing solver (get it) ***");
        System.out.print("width pls: ");
        int width = keyboard.nextInt();
        System.out.print("height pls: ");
        int height = keyboard.nextInt();
        System.out.print("depth pls: ");
        int depth = keyboard.nextInt();
        System.out.println("now the maze pls");
        Square[][][] all = new Square[width][height][depth];
        for (int z = 0; z < depth; z++) {
            for (int y = 0; y < height; y++) {
                String s = keyboard.next();
                for (int x = 0; x < width; x++) {
                    Square q = new Square();
                    q.x = x; q.y = y; q.z = z;
                    q.letter = s.charAt(x);
                    all[x][y][z] = q;
                    if (q.letter == 'S') begin = q;
                    if (q.letter == 'E') finish = q;
                    if (x > 0) introduce(q, all[x - 1][y][z]);
                    if (y > 0) introduce(q, all[x][y - 1][z]);
                    if (z > 0) introduce(q, all[x][y][z - 1]);
                }
            }
        }
        while (true) {
            System.out.println("Type GO to solve it, HINT for an estimate or STOP to quit");
            String word = keyboard.next().toUpperCase();
            if (word.equals("STOP")) break;
            else if (word.equals("GO")) go();
            else if (word.equals("HINT")) System.out.println("my guess is " + (Math.abs(begin.x - finish.x)
                + Math.abs(begin.y - finish.y) + Math.abs(begin.z - finish.z)) + " or more");
            else System.out.println("huh?");
        }
    }

    static void introduce(Square one, Square two) {
        if (one.letter != 'X' && two.letter != 'X') {
            one.touching.add(two);
            two.touching.add(one);
        }
    }

    static void go() {
        ArrayList<Square> line = new ArrayList<Square>();
        line.add(begin);
        for (int i = 0; i < line.size(); i++) {
            for (Square t : line.get(i).touching) {
                if (line.contains(t) == false) {
                    t.cameFrom = line.get(i);
                    line.add(t);
                }
            }
        }
        if (finish.cameFrom == null) {
            System.out.println("this maze is impossible, nice try");
            return;
        }
        ArrayList<Square> path = new ArrayList<Square>();
        for (Square t = finish; t != null; t = t.cameFrom) path.add(0, t);
        System.out.print("here you go:");
        for (int i = 1; i < path.size(); i++) {
            Square a = path.get(i - 1), b = path.get(i);
            if (b.x > a.x) System.out.print(" EAST");
            if (b.x < a.x) System.out.print(" WEST");
            if (b.y > a.y) System.out.print(" SOUTH");
            if (b.y < a.y) System.out.print(" NORTH");
            if (b.z > a.z) System.out.print(" DOWN");
            if (b.z < a.z) System.out.print(" UP");
        }
        System.out.println("\nnumber of steps = " + path.size());
    }
}
