import java.nio.file.*;
import java.util.List;

// Respected sir, kindly run as: java RatInMaze input.txt
public class RatInMaze {
    static char arr[][];
    static int m, n, si, sj, ti, tj;

    static class Move {
        int i, j;
        Move next;
    }

    static class Item {
        int i, j;
        Move head;
        Item below;
    }

    static Item top = null;

    static void insertAtEnd(Item it, int i, int j) {
        if (i < 0 || j < 0 || i > m - 1 || j > n - 1) return;
        if (arr[i][j] == '#' || arr[i][j] == '.' || arr[i][j] == 'x' || arr[i][j] == 's') return;
        Move newnode = new Move();
        newnode.i = i;
        newnode.j = j;
        System.out.println("     Option is there at i = " + i + " , j = " + j);
        if (it.head == null) { it.head = newnode; return; }
        Move temp = it.head;
        while (temp.next != null) temp = temp.next;
        temp.next = newnode;
    }

    static void push(int i, int j) {
        System.out.println("Element pushed is i = " + i + " , j = " + j);
        Item it = new Item();
        it.i = i;
        it.j = j;
        it.below = top;
        top = it;
        if (i == ti && j == tj) return;
        if (arr[i][j] != 's') arr[i][j] = '.';
        insertAtEnd(it, i - 1, j);
        insertAtEnd(it, i, j + 1);
        insertAtEnd(it, i + 1, j);
        insertAtEnd(it, i, j - 1);
    }

    static void pop() {
        System.out.println("Element popped is i = " + top.i + " , j = " + top.j);
        if (arr[top.i][top.j] != 's') arr[top.i][top.j] = 'x';
        top = top.below;
        System.out.println("     Hence we are coming back to i = " + top.i + " , j = " + top.j);
    }

    static void display() {
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) System.out.print(arr[i][j] + "  ");
            System.out.println();
        }
    }

    public static void main(String args[]) throws Exception {
        if (args.length == 0) { System.out.println("Kindly give the file name as argument"); return; }
        List<String> all = Files.readAllLines(Paths.get(args[0]));
        m = Integer.parseInt(all.get(0).trim().split(" +")[0]);
        n = Integer.parseInt(all.get(0).trim().split(" +")[1]);
        arr = new char[m][n];
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                String str = i + 1 < all.size() ? all.get(i + 1) : "";
                arr[i][j] = j < str.length() ? str.charAt(j) : ' ';
                if (arr[i][j] == 's') { si = i; sj = j; }
                if (arr[i][j] == 't') { ti = i; tj = j; }
            }
        System.out.println("The given maze is as follows :-");
        display();
        push(si, sj);
        while (top != null && !(top.i == ti && top.j == tj)) {
            Move mv = top.head;
            if (mv == null) pop();
            else { top.head = mv.next; push(mv.i, mv.j); }
        }
        System.out.println(top != null ? "Destination is reached successfully !!!" : "Sorry, path is not existing.");
        System.out.println("The required maze is as follows :-");
        display();
        System.out.println("*** THANK YOU ***");
    }
}
