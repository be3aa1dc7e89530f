import java.io.*;

/** Reads the bonus format on standard input and books every step like a ledger entry. */
public class Ledger {
    static final class Entry {
        int row, col;
        Entry next;        // next possible move, or the entry below on the stack
        Entry firstMove;
        Entry(int r, int c, Entry n) { row = r; col = c; next = n; }
        String ref() { return row + "," + col; }
    }

    static final String RULE = "+------+---------+---------+-------+--------------------------+";
    static char[][] sheet;
    static Entry top;
    static int line, credits, debits;

    static void book(String action, Entry e) {
        StringBuilder open = new StringBuilder();
        for (Entry m = e.firstMove; m != null; m = m.next) open.append(m.ref()).append(m.next == null ? "" : "; ");
        System.out.printf("| %4d | %-7s | %-7s | %5d | %-24s |%n", ++line, action, e.ref(), credits - debits, open.length() == 0 ? "nil" : open);
    }

    static boolean push(int r, int c) {
        top = new Entry(r, c, top);
        credits++;
        if (sheet[r][c] == 't') { book("TARGET", top); return true; }
        if (sheet[r][c] != 's') sheet[r][c] = '.';
        int[][] backwards = {{r, c - 1}, {r + 1, c}, {r, c + 1}, {r - 1, c}};
        for (int[] p : backwards)
            if (p[0] >= 0 && p[0] < sheet.length && p[1] >= 0 && p[1] < sheet[0].length && " t".indexOf(sheet[p[0]][p[1]]) >= 0)
                top.firstMove = new Entry(p[0], p[1], top.firstMove);
        book("FORWARD", top);
        return false;
    }

    static Entry locate(char[][] s, char wanted) {
        for (int k = 0; k < s.length * s[0].length; k++)
            if (s[k / s[0].length][k % s[0].length] == wanted) return new Entry(k / s[0].length, k % s[0].length, null);
        return null;
    }

    static void statement(String heading) {
        System.out.println(heading);
        for (char[] row : sheet) {
            for (char ch : row) System.out.print("|" + ch);
            System.out.println("|");
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().trim().split("\\s+");
        int cols = Integer.parseInt(size[1]);
        sheet = new char[Integer.parseInt(size[0])][];
        for (int r = 0; r < sheet.length; r++) {
            String text = in.readLine();
            sheet[r] = String.format("%-" + cols + "." + cols + "s", text == null ? "" : text).toCharArray();
        }
        statement("OPENING POSITION");
        Entry from = locate(sheet, 's');
        System.out.println("From: " + from.ref() + "    To: " + locate(sheet, 't').ref());
        System.out.println(RULE + "\n|  No. | Action  | Cell    | Depth | Moves outstanding        |\n" + RULE);
        boolean settled = push(from.row, from.col);
        while (!settled && top != null) {
            Entry m = top.firstMove;
            if (m != null) {
                top.firstMove = m.next;
                if (sheet[m.row][m.col] != 'x') settled = push(m.row, m.col);
            } else {
                if (top.next != null) sheet[top.row][top.col] = 'x';
                top = top.next;
                debits++;
                if (top != null) book("BACK TO", top);
            }
        }
        System.out.println(RULE);
        statement("CLOSING POSITION");
        System.out.println("Pushes " + credits + ", pops " + debits + ". Status: " + (settled ? "SOLVED" : "UNSOLVABLE"));
    }
}
