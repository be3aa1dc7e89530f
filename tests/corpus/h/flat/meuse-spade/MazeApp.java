public class MazeApp {
	static final int ROWS = 8;
	static final int COLS = 7;
	static char[][] grid = {
		"s#     ".toCharArray(),
		" ## ## ".toCharArray(),
		" ## ###".toCharArray(),
		"       ".toCharArray(),
		"### ###".toCharArray(),
		"  #   #".toCharArray(),
		"#   #  ".toCharArray(),
		"t # ## ".toCharArray()
	};

	static class Link {
		int r, c; Link next;
		Link(int r, int c, Link next) { this.r = r; this.c = c; this.next = next; }
		String pos() { return "(" + r + "," + c + ")"; }
		String others() {
			String s = "";
			for (Link l = next; l != null; l = l.next) s += l.pos() + (l.next == null ? " " : ", ");
			return "{ " + s + "}";
		}
	}

	static Link[] stack = new Link[ROWS * COLS];
	static int top = -1;
	static void push(Link l) { stack[++top] = l; }
	static Link pop() { return stack[top--]; }

	static boolean path(int r, int c) { return grid[r][c] == ' ' || grid[r][c] == 't'; }

	static void visit(int r, int c) {
		Link me = new Link(r, c, null), end = me;
		if (r - 1 >= 0 && path(r - 1, c)) { end.next = new Link(r - 1, c, null); end = end.next; }
		if (c + 1 < COLS && path(r, c + 1)) { end.next = new Link(r, c + 1, null); end = end.next; }
		if (r + 1 < COLS && path(r + 1, c)) { end.next = new Link(r + 1, c, null); end = end.next; }
		if (c - 1 >= 0 && path(r, c - 1)) { end.next = new Link(r, c - 1, null); end = end.next; }
		push(me);
		if (top > 0) grid[r][c] = '.';
		System.out.println("Visit " + me.pos() + " => " + me.others());
	}

	static Link look(char x) {
		for (int r = 0; r < ROWS; r++) for (int c = 0; c < COLS; c++) if (grid[r][c] == x) return new Link(r, c, null);
		return null;
	}

	static void printGrid() {
		System.out.println("  0123456");
		for (int r = 0; r < ROWS; r++) { System.out.print(r + " "); System.out.println(grid[r]); }
	}

	public static void main(String[] args) {
		printGrid();
		Link s = look('s'), t = look('t');
		visit(s.r, s.c);
		while (top >= 0) {
			Link me = stack[top], go = me.next;
			if (go != null) {
				me.next = go.next;
				System.out.println("Next move " + go.pos() + ", updated list: " + me.others());
				if (go.r == t.r && go.c == t.c) { System.out.println("Visit " + go.pos() + " => Goal!"); break; }
				visit(go.r, go.c);
			} else {
				pop();
				if (top < 0) { System.out.println("No possible move, cannot backtrack anymore\nNo solution"); break; }
				grid[me.r][me.c] = 'x';
				System.out.println("No possible move, backtrack to " + stack[top].pos());
				System.out.println("Re-visit " + stack[top].pos() + " => " + stack[top].others());
			}
		}
		printGrid();
	}
}
