import java.nio.file.*;
import java.util.List;

class Spot {
    int row, col;
    Spot link;      // next one in the list of moves
    Spot choices;   // first of my moves
    Spot(int r, int c) { row = r; col = c; }
    void addChoice(Spot s) {
        if (choices == null) { choices = s; return; }
        Spot p = choices;
        while (p.link != null) p = p.link;
        p.link = s;
    }
    String show() { return "<" + row + ", " + col + ">"; }
}

class SpotStack {
    Spot[] data = new Spot[5000];
    int count = 0;
    void push(Spot s) { data[count] = s; count = count + 1; }
    void pop() { count = count - 1; }
    Spot top() { return data[count - 1]; }
}

public class MazeGame {
    static char[][] board;
    static int R, C;

    static void display(String msg) {
        System.out.println("***** " + msg + " *****");
        for (int i = 0; i < R; i++) {
            for (int j = 0; j < C; j++) System.out.print("[" + board[i][j] + "]");
            System.out.println();
        }
    }

    static void look(Spot from, int r, int c) {
        if (r > -1 && r < R && c > -1 && c < C && (board[r][c] == ' ' || board[r][c] == 't')) {
            from.addChoice(new Spot(r, c));
            System.out.print(" " + new Spot(r, c).show());
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println("Loading maze.txt, kindly wait...");
        List<String> lines = Files.readAllLines(Paths.get("maze.txt"));
        String first = lines.get(0);
        R = Character.getNumericValue(first.charAt(0));
        C = Character.getNumericValue(first.charAt(2));
        board = new char[R][C];
        Spot cur = null;
        for (int i = 0; i < R; i++)
            for (int j = 0; j < C; j++) {
                board[i][j] = ' ';
                if (i + 1 < lines.size() && j < lines.get(i + 1).length()) board[i][j] = lines.get(i + 1).charAt(j);
                if (board[i][j] == 's') cur = new Spot(i, j);
            }
        display("GIVEN MAZE");
        SpotStack st = new SpotStack();
        while (board[cur.row][cur.col] != 't') {
            st.push(cur);
            if (st.count > 1) board[cur.row][cur.col] = '.';
            System.out.print("PUSHED " + cur.show() + " having options:");
            look(cur, cur.row - 1, cur.col);
            look(cur, cur.row, cur.col + 1);
            look(cur, cur.row + 1, cur.col);
            look(cur, cur.row, cur.col - 1);
            System.out.println(cur.choices == null ? " NIL" : "");
            while (st.top().choices == null) {
                System.out.println("POPPED " + st.top().show());
                if (st.count == 1) {
                    display("PATH DOES NOT EXIST");
                    return;
                }
                board[st.top().row][st.top().col] = 'x';
                st.pop();
            }
            cur = st.top().choices;
            st.top().choices = cur.link;
        }
        System.out.println("REACHED " + cur.show());
        display("HENCE SOLVED");
    }
}
