class IntList {
    static class Node { int data; Node next; }
    Node head, tail;

    void append(int v) {
        Node n = new Node();
        n.data = v;
        if (head == null) head = n; else tail.next = n;
        tail = n;
    }

    int removeHead() { int v = head.data; head = head.next; return v; }

    public String toString() {
        String s = "{ ";
        for (Node n = head; n != null; n = n.next) s += MazeSolver.str(n.data) + (n.next == null ? " " : ", ");
        return s + "}";
    }
}

class VisitStack {
    int[] pos = new int[2600];
    IntList[] moves = new IntList[2600];
    int top = -1;
    void push(int p, IntList m) { top++; pos[top] = p; moves[top] = m; }
    void pop() { top--; }
}

public class MazeSolver {
    static final String[] DATA = {
        "s#     ",
        " ## ## ",
        " ## ###",
        "       ",
        "### ###",
        "  #   #",
        "#   #  ",
        "t # ## "};
    static char[][] maze = new char[DATA.length][];

    // a position is kept in one int so the list can stay simple
    static int pack(int r, int c) { return r * 10 + c; }
    static int row(int p) { return p / 10; }
    static int col(int p) { return p % 10; }
    static String str(int p) { return "(" + row(p) + "," + col(p) + ")"; }

    static void print() {
        System.out.print("  ");
        for (int c = 0; c < maze[0].length; c++) System.out.print(c % 10);
        System.out.println();
        for (int r = 0; r < maze.length; r++) System.out.println(r % 10 + " " + new String(maze[r]));
    }

    static void visit(VisitStack st, int p) {
        int[] d = {-1, 0, 1, 0, -1};
        IntList list = new IntList();
        for (int i = 0; i < 4; i++) {
            int r = row(p) + d[i], c = col(p) + d[i + 1];
            if (r >= 0 && r < maze.length && c >= 0 && c < maze[0].length && (maze[r][c] == ' ' || maze[r][c] == 't'))
                list.append(pack(r, c));
        }
        st.push(p, list);
        System.out.println("Visit " + str(p) + " => " + list);
    }

    public static void main(String[] args) {
        int s = 0, t = 0;
        for (int r = 0; r < DATA.length; r++) {
            maze[r] = DATA[r].toCharArray();
            if (DATA[r].indexOf('s') != -1) s = pack(r, DATA[r].indexOf('s'));
            if (DATA[r].indexOf('t') != -1) t = pack(r, DATA[r].indexOf('t'));
        }
        print();
        VisitStack st = new VisitStack();
        visit(st, s);
        while (st.top >= 0) {
            int p = st.pos[st.top];
            IntList list = st.moves[st.top];
            if (list.head != null) {
                if (p != s) maze[row(p)][col(p)] = '.';
                int next = list.removeHead();
                System.out.println("Next move " + str(next) + ", updated list: " + list);
                if (next == t) { System.out.println("Visit " + str(t) + " => Goal!"); break; }
                visit(st, next);
            } else {
                if (p != s) maze[row(p)][col(p)] = 'x';
                st.pop();
                if (st.top < 0) System.out.println("No possible move, cannot backtrack anymore\nNo solution");
                else System.out.println("No possible move, backtrack to " + str(st.pos[st.top])
                    + "\nRe-visit " + str(st.pos[st.top]) + " => " + st.moves[st.top]);
            }
        }
        print();
    }
}
