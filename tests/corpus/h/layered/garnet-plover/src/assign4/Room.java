package assign4;

import java.util.*;

// one vertex, doors is its adjacency list
public class Room {
	char type;
	List<Room> doors = new ArrayList<>();
	List<String> labels = new ArrayList<>();
	Room from;
	String via;

	Room(char t) { type = t; }

	void join(Room o, String there, String back) {
		if (o == null) return;
		doors.add(o); labels.add(there);
		o.doors.add(this); o.labels.add(back);
	}

	List<String> routeToExit() {
		Deque<Room> q = new ArrayDeque<>();
		from = this;
		q.addLast(this);
		while (q.size() > 0) {
			Room r = q.pollFirst();
			if (r.type == 'E') {
				LinkedList<String> out = new LinkedList<>();
				for (; r != this; r = r.from) out.addFirst(r.via);
				return out;
			}
			for (int i = 0; i < r.doors.size(); i++) {
				Room n = r.doors.get(i);
				if (n.from != null) continue;
				n.from = r;
				n.via = r.labels.get(i);
				q.addLast(n);
			}
		}
		return null;
	}
}
