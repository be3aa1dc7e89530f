import java.util.LinkedList;
import java.util.Stack;

public class Assignment2 {

	static String[] rows = {
			"s#     ",
			" ## ## ",
			" ## ###",
			"       ",
			"### ###",
			"  #   #",
			"#   #  ",
			"t # ## " };
	static char[][] maze = new char[rows.length][];

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		for (int i = 0; i < rows.length; i++)
			maze[i] = rows[i].toCharArray();
		int[] s = new int[2], t = new int[2];
		findST(maze, s, t);
		System.out.println("Question:");
		printMaze();
		System.out.println("Steps:");

		// first element of each list is the cell itself
		Stack<LinkedList<int[]>> stack = new Stack<LinkedList<int[]>>();
		stack.push(build(s));
		System.out.println("Visit " + pt(s) + " => " + rest(stack.peek()));
		while (true) {
			LinkedList<int[]> top = stack.peek();
			int[] me = top.getFirst();
			if (top.size() > 1) {
				if (me != s) maze[me[0]][me[1]] = '.';
				int[] n = top.remove(1);
				System.out.println("Next move " + pt(n) + ", updated list: " + rest(top));
				if (n[0] == t[0] && n[1] == t[1]) {
					System.out.println("Visit " + pt(n) + " => Goal!");
					break;
				}
				stack.push(build(n));
				System.out.println("Visit " + pt(n) + " => " + rest(stack.peek()));
			} else if (me == s) {
				System.out.println("No possible move, cannot backtrack anymore");
				System.out.println("No solution");
				break;
			} else {
				maze[me[0]][me[1]] = 'x';
				stack.pop();
				System.out.println("No possible move, backtrack to " + pt(stack.peek().get(0)));
				System.out.println("Re-visit " + pt(stack.peek().get(0)) + " => " + rest(stack.peek()));
			}
		}
		System.out.println("Result:");
		printMaze();
	}

	static LinkedList<int[]> build(int[] p) {
		LinkedList<int[]> l = new LinkedList<int[]>();
		l.add(p);
		int[][] c = { { p[0] - 1, p[1] }, { p[0], p[1] + 1 }, { p[0] + 1, p[1] }, { p[0], p[1] - 1 } };
		for (int[] q : c) {
			try {
				if (maze[q[0]][q[1]] == ' ' || maze[q[0]][q[1]] == 't') l.add(q);
			} catch (ArrayIndexOutOfBoundsException e) {
				// outside
			}
		}
		return l;
	}

	static void findST(char[][] m, int[] s, int[] t) {
		for (int i = 0; i < m.length; i++)
			for (int j = 0; j < m[i].length; j++) {
				if (m[i][j] == 's') { s[0] = i; s[1] = j; }
				if (m[i][j] == 't') { t[0] = i; t[1] = j; }
			}
	}

	static String pt(int[] p) { return "(" + p[0] + "," + p[1] + ")"; }

	static String rest(LinkedList<int[]> l) {
		String r = "{";
		for (int i = 1; i < l.size(); i++) r += (i > 1 ? ", " : " ") + pt(l.get(i));
		return r + " }";
	}

	static void printMaze() {
		System.out.println("  0123456");
		for (int i = 0; i < maze.length; i++) System.out.println(i + " " + String.valueOf(maze[i]));
	}
}
