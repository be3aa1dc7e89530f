// linked queue from lab 3
public class MyQueue {
	static class Item { int v; String path; Item next; }
	Item head, tail;

	boolean isEmpty() { return head == null; }

	void enqueue(int v, String p) {
		Item i = new Item();
		i.v = v; i.path = p;
		if (head == null) head = i; else tail.next = i;
		tail = i;
	}

	Item dequeue() { Item i = head; head = head.next; return i; }
}
