import java.util.ArrayList;
import java.util.BitSet;
import java.util.Scanner;

public class Homework {
    static BitSet[] matrix; // teacher said matrix is ok
    static ArrayList<Integer> xs = new ArrayList<Integer>();
    static ArrayList<Integer> ys = new ArrayList<Integer>();
    static ArrayList<Integer> zs = new ArrayList<Integer>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Hello dear user, this program is find the most short way.");
        System.out.println("Give me width please:");
        int num1 = Integer.parseInt(sc.nextLine().trim());
        System.out.println("Give me height please:");
        int num2 = Integer.parseInt(sc.nextLine().trim());
        System.out.println("Give me depth please:");
        int num3 = Integer.parseInt(sc.nextLine().trim());
        System.out.println("You are entered " + num1 + " and " + num2 + " and " + num3 + ". Now give me maze please:");
        int s = 0;
        int e = 0;
        for (int i = 0; i < num3; i++) {
            for (int j = 0; j < num2; j++) {
                String str = sc.nextLine().trim();
                if (str.equals("")) {
                    j--; // not count this
                } else {
                    for (int k = 0; k < num1; k++) {
                        if (str.charAt(k) == 'S') s = xs.size();
                        if (str.charAt(k) == 'E') e = xs.size();
                        if (str.charAt(k) != 'X') {
                            xs.add(k);
                            ys.add(j);
                            zs.add(i);
                        }
                    }
                }
            }
        }
        int n = xs.size();
        matrix = new BitSet[n];
        for (int i = 0; i < n; i++) matrix[i] = new BitSet();
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n && j <= i + num1 * num2; j++) {
                int far = Math.abs(xs.get(i) - xs.get(j)) + Math.abs(ys.get(i) - ys.get(j)) + Math.abs(zs.get(i) - zs.get(j));
                if (far == 1) {
                    matrix[i].set(j);
                    matrix[j].set(i);
                }
            }
        }
        System.out.println("Graph is finish to build.");
        String[] way = new String[n];
        int[] count = new int[n];
        way[s] = "";
        ArrayList<Integer> waiting = new ArrayList<Integer>();
        waiting.add(s);
        while (waiting.size() != 0) {
            int a = waiting.remove(0);
            for (int b = matrix[a].nextSetBit(0); b != -1; b = matrix[a].nextSetBit(b + 1)) {
                if (way[b] == null) {
                    String word = "";
                    if (xs.get(b) > xs.get(a)) word = "East";
                    if (xs.get(b) < xs.get(a)) word = "West";
                    if (ys.get(b) > ys.get(a)) word = "South";
                    if (ys.get(b) < ys.get(a)) word = "North";
                    if (zs.get(b) > zs.get(a)) word = "Up";
                    if (zs.get(b) < zs.get(a)) word = "Down";
                    way[b] = way[a] + "go " + word + ". ";
                    count[b] = count[a] + 1;
                    waiting.add(b);
                }
            }
        }
        if (way[e] == null) {
            System.out.println("I am sorry, can not arrive to exit.");
        } else {
            System.out.println("You must " + way[e]);
            System.out.println("Totally it is " + count[e] + " step. Thank you for use my program.");
        }
    }
}
