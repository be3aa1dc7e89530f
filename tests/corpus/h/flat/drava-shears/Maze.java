public class Maze {
    char[][] maze = {
        {'s','#',' ',' ',' ',' ',' '},
        {' ','#','#',' ','#','#',' '},
        {' ','#','#',' ','#','#','#'},
        {' ',' ',' ',' ',' ',' ',' '},
        {'#','#','#',' ','#','#','#'},
        {' ',' ','#',' ',' ',' ','#'},
        {'#',' ',' ',' ','#',' ',' '},
        {'t',' ','#',' ','#','#',' '}};

    public void printMaze() {
        System.out.println("  0123456");
        for (int i = 0; i < 8; i++) {
            System.out.print(i + " ");
            for (int j = 0; j < 7; j++) {
                System.out.print(maze[i][j]);
            }
            System.out.println("");
        }
    }

    public void findStart() {
        // not done
    }

    public void solve() {
        Stack stack = new Stack();
        // 1. push start
        // 2. look up right down left
        // 3. ???
    }

    public static void main(String[] args) {
        Maze m = new Maze();
        System.out.println("Maze Solver");
        m.printMaze();
        m.findStart();
        m.solve();
    }
}

class ListNode {
    Object data;
    ListNode next;
    ListNode(Object o, ListNode n) { data = o; next = n; }
}

class LinkedList {
    ListNode head, tail;
    void addToHead(Object o) { head = new ListNode(o, head); if (tail == null) tail = head; }
    void addToTail(Object o) { if (head == null) addToHead(o); else tail = tail.next = new ListNode(o, null); }
    Object removeFromHead() { Object o = head.data; head = head.next; if (head == null) tail = null; return o; }
}

class Stack {
    LinkedList list = new LinkedList();
    void push(Object o) { list.addToHead(o); }
    Object pop() { return list.removeFromHead(); }
    boolean isEmpty() { return list.head == null; }
}
