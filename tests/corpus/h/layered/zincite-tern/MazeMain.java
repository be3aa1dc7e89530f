import java.util.Scanner;

public class MazeMain {
	static final int MAX = 250000;
	static int[][] nb = new int[MAX][];
	static char[] cell = new char[MAX];
	static int w, h, d;

	static int id(int x, int y, int z) {
		if (x < 0 || y < 0 || z < 0 || x >= w || y >= h || z >= d) return -1;
		int i = (z * h + y) * w + x;
		return cell[i] == 'X' ? -1 : i;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int choice = 4, s = 0, e = 0;
		while (choice != 5) {
			if (choice == 4) {
				System.out.print("Enter width: "); w = in.nextInt();
				System.out.print("Enter height: "); h = in.nextInt();
				System.out.print("Enter depth: "); d = in.nextInt();
				System.out.println("Enter maze below. Only rows of width " + w + " will be accepted.");
				for (int r = 0; r < h * d; r++) in.next().getChars(0, w, cell, r * w);
				for (int i = 0; i < w * h * d; i++) {
					int x = i % w, y = (i / w) % h, z = i / (w * h);
					nb[i] = new int[] { id(x, y - 1, z), id(x, y + 1, z), id(x + 1, y, z), id(x - 1, y, z), id(x, y, z - 1), id(x, y, z + 1) };
					if (cell[i] == 'S') s = i;
					if (cell[i] == 'E') e = i;
				}
			} else if (choice >= 1 && choice <= 3) {
				// BFS does all three
				System.out.println("Finding Solution...");
				MyQueue q = new MyQueue();
				boolean[] seen = new boolean[w * h * d];
				seen[s] = true;
				q.enqueue(s, "");
				String answer = null;
				while (!q.isEmpty() && answer == null) {
					MyQueue.Item it = q.dequeue();
					if (it.v == e) answer = it.path;
					for (int k = 0; k < 6; k++) {
						int t = nb[it.v][k];
						if (t != -1 && !seen[t]) { seen[t] = true; q.enqueue(t, it.path + "NSEWUD".charAt(k) + " "); }
					}
				}
				if (answer == null) System.out.println("Exit not reachable.");
				else {
					System.out.println("Optimal Path Cost: " + answer.length() / 2);
					System.out.println("Optimal Path: \n" + answer);
				}
			}
			System.out.println("1. Solve suboptimally");
			System.out.println("2. Estimate optimal solution cost");
			System.out.println("3. Solve optimally");
			System.out.println("4. Enter new puzzle");
			System.out.println("5. Quit");
			System.out.print(":>");
			choice = in.nextInt();
		}
		System.out.println("Goodbye!");
	}
}
