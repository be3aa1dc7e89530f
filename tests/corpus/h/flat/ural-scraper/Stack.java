public class Stack {
    int[][] pos = new int[2500][];
    LinkedList[] lists = new LinkedList[2500];
    int top = -1;

    void push(int[] p, LinkedList l) { top++; pos[top] = p; lists[top] = l; }
    void pop() { top--; }
    int[] topPos() { return pos[top]; }
    LinkedList topList() { return lists[top]; }
}
