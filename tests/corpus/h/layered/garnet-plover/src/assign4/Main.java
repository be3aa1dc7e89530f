package assign4;

import java.util.List;
import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.println("*********************************");
		System.out.println("*      3D  MAZE  RUNNER         *");
		System.out.println("*********************************");
		System.out.print("Width? ");
		int w = sc.nextInt();
		System.out.print("Height? ");
		int h = sc.nextInt();
		System.out.print("Layers? ");
		int d = sc.nextInt();
		System.out.println("Paste the maze now");
		Room[][][] rooms = new Room[d][h][w];
		Room start = null;
		for (int l = 0; l < d; l++)
			for (int r = 0; r < h; r++) {
				String s = sc.next();
				for (int c = 0; c < w; c++) {
					if (s.charAt(c) == 'X') continue;
					Room room = new Room(s.charAt(c));
					rooms[l][r][c] = room;
					if (room.type == 'S') start = room;
					if (c > 0) room.join(rooms[l][r][c - 1], "West", "East");
					if (r > 0) room.join(rooms[l][r - 1][c], "North", "South");
					if (l > 0) room.join(rooms[l - 1][r][c], "Up", "Down");
				}
			}
		List<String> route = start.routeToExit();
		if (route == null) {
			System.out.println("Sorry, there is no way out of this maze!");
		} else {
			System.out.println("The fastest route takes " + route.size() + " steps:");
			System.out.println(String.join(", ", route));
		}
		sc.close();
	}
}
