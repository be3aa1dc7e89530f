import java.util.ArrayList;
import java.util.Scanner;

class Box {
    char whatItIs;
    int score = -1;
    Box cameFrom;
    String how;
    ArrayList<Box> nextTo = new ArrayList<>();
    ArrayList<String> nextToNames = new ArrayList<>();

    void join(Box other, String name) {
        if (whatItIs != 'X' && other.whatItIs != 'X') {
            nextTo.add(other);
            nextToNames.add(name);
        }
    }
}

public class MazeGame {
    static int counter = 1;

    static void tell(Box b) {
        if (b.cameFrom == null) return;
        tell(b.cameFrom);
        System.out.println("Step #" + counter + " is to move " + b.how);
        counter++;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("*~*~*~* AMAZING MAZE *~*~*~*");
        System.out.println("width please:");
        int w = Integer.parseInt(sc.nextLine().trim());
        System.out.println("height please:");
        int h = Integer.parseInt(sc.nextLine().trim());
        System.out.println("depth please:");
        int d = Integer.parseInt(sc.nextLine().trim());
        System.out.println("maze please:");
        Box[][][] all = new Box[d][h][w];
        Box s = null, e = null;
        for (int a = 0; a < d; a++) {
            for (int b = 0; b < h; b++) {
                String text = sc.nextLine();
                if (text.length() == 0) {
                    text = sc.nextLine();
                }
                for (int c = 0; c < w; c++) {
                    Box box = new Box();
                    box.whatItIs = text.toUpperCase().charAt(c);
                    all[a][b][c] = box;
                    if (box.whatItIs == 'S') s = box;
                    if (box.whatItIs == 'E') e = box;
                    if (c > 0) { box.join(all[a][b][c - 1], "WEST"); all[a][b][c - 1].join(box, "EAST"); }
                    if (b > 0) { box.join(all[a][b - 1][c], "NORTH"); all[a][b - 1][c].join(box, "SOUTH"); }
                    if (a > 0) { box.join(all[a - 1][b][c], "UP"); all[a - 1][b][c].join(box, "DOWN"); }
                }
            }
        }
        ArrayList<Box> list = new ArrayList<>();
        list.add(s);
        s.score = 0;
        for (int i = 0; i < list.size(); i++) {
            Box now = list.get(i);
            for (int j = 0; j < now.nextTo.size(); j++) {
                Box then = now.nextTo.get(j);
                if (then.score == -1) {
                    then.score = now.score + 1;
                    then.cameFrom = now;
                    then.how = now.nextToNames.get(j);
                    list.add(then);
                }
            }
        }
        if (e.score == -1) {
            System.out.println("GAME OVER you are trapped forever (there is no path)");
        } else {
            tell(e);
            System.out.println("YOU WIN!!! and it only took " + e.score + " steps");
        }
    }
}
