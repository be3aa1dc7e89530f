import java.util.*;

public class ShortestPath {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.println("Enter the width, height and depth of the maze:");
		int w = sc.nextInt(), h = sc.nextInt(), d = sc.nextInt();
		System.out.println("Now enter the maze (X = wall, O = floor, S = start, E = exit):");
		char[] m = new char[w * h * d];
		for (int i = 0; i < h * d; i++) System.arraycopy(sc.next().toCharArray(), 0, m, i * w, w);
		int s = new String(m).indexOf('S'), e = new String(m).indexOf('E');

		int[] off = { -w, w, -1, 1, -w * h, w * h };
		String[] word = { "NORTH", "SOUTH", "WEST", "EAST", "UP", "DOWN" };
		List<List<Integer>> adj = new ArrayList<>(); // stores direction numbers
		for (int i = 0; i < m.length; i++) {
			boolean[] ok = { i / w % h != 0, i / w % h != h - 1, i % w != 0, i % w != w - 1, i >= w * h, i < m.length - w * h };
			adj.add(new ArrayList<>());
			for (int k = 0; k < 6; k++) if (ok[k] && m[i] != 'X' && m[i + off[k]] != 'X') adj.get(i).add(k);
		}

		// Bellman-Ford
		int INF = 1 << 28;
		int[] dist = new int[m.length], by = new int[m.length];
		Arrays.fill(dist, INF);
		dist[s] = 0;
		boolean changed = true;
		while (changed) {
			changed = false;
			for (int i = 0; i < m.length; i++)
				for (int k : adj.get(i))
					if (dist[i] + 1 < dist[i + off[k]]) {
						dist[i + off[k]] = dist[i] + 1;
						by[i + off[k]] = k;
						changed = true;
					}
		}
		if (dist[e] == INF) {
			System.out.println("No solution.");
			return;
		}
		String path = "";
		for (int v = e; v != s; v -= off[by[v]]) {
			path = word[by[v]] + " " + path;
			if (v != e) m[v] = '*';
		}
		System.out.println("\nSolved maze:");
		for (int r = 0; r < h * d; r++) {
			if (r % h == 0) System.out.println("-- level " + (r / h + 1) + " --");
			System.out.println(new String(m, r * w, w));
		}
		System.out.println("Directions: " + path);
		System.out.println("Minimum cost: " + dist[e]);
	}
}
