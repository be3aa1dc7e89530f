import java.util.Scanner;
// first try, dont mark this
public class MazeTry1 {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int w = in.nextInt(), h = in.nextInt();
		char[][] m = new char[h][w];
		for (int i = 0; i < h; i++) m[i] = in.next().toCharArray();
		for (int i = 0; i < h; i++) System.out.println(m[i]);
		// TODO graph??
	}
}
