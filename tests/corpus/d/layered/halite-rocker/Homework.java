import java.util.ArrayList;
import java.util.Scanner;

// Sorry for my english. I did not understand the queue so I repeat until nothing is changing.
public class Homework {
    public static void main(String[] args) {
        Scanner scanner1 = new Scanner(System.in);
        System.out.println("Dear user, please kindly write the width");
        int a = Integer.parseInt(scanner1.next());
        System.out.println("Thank you. Please kindly write the height");
        int b = Integer.parseInt(scanner1.next());
        System.out.println("Thank you. Please kindly write the depth");
        int c = Integer.parseInt(scanner1.next());
        System.out.println("Thank you. Now the maze please");
        String big = "";
        for (int i = 1; i <= b * c; i++) {
            String line = scanner1.next();
            System.out.println("I received line number " + i + " it is " + line);
            big = big + line;
        }
        int total = a * b * c;
        // adjacency list. friends = who is neighbour, words = how to go there
        ArrayList<ArrayList<Integer>> friends = new ArrayList<ArrayList<Integer>>();
        ArrayList<ArrayList<String>> words = new ArrayList<ArrayList<String>>();
        int n = 0;
        for (int k = 0; k < c; k++) {
            for (int j = 0; j < b; j++) {
                for (int i = 0; i < a; i++) {
                    ArrayList<Integer> f = new ArrayList<Integer>();
                    ArrayList<String> w = new ArrayList<String>();
                    if (big.charAt(n) != 'X') {
                        if (i != 0 && big.charAt(n - 1) != 'X') { f.add(n - 1); w.add("West"); }
                        if (i != a - 1 && big.charAt(n + 1) != 'X') { f.add(n + 1); w.add("East"); }
                        if (j != 0 && big.charAt(n - a) != 'X') { f.add(n - a); w.add("North"); }
                        if (j != b - 1 && big.charAt(n + a) != 'X') { f.add(n + a); w.add("South"); }
                        if (k != 0 && big.charAt(n - a * b) != 'X') { f.add(n - a * b); w.add("Up"); }
                        if (k != c - 1 && big.charAt(n + a * b) != 'X') { f.add(n + a * b); w.add("Down"); }
                    }
                    friends.add(f);
                    words.add(w);
                    n = n + 1;
                }
            }
        }
        int[] price = new int[total];
        int[] before = new int[total];
        String[] said = new String[total];
        for (int i = 0; i < total; i++) {
            price[i] = 999999;
        }
        price[big.indexOf("S")] = 0;
        boolean changing = true;
        int times = 0;
        while (changing == true) {
            changing = false;
            times++;
            for (int i = 0; i < total; i++) {
                for (int j = 0; j < friends.get(i).size(); j++) {
                    int he = friends.get(i).get(j);
                    if (price[i] + 1 < price[he]) {
                        price[he] = price[i] + 1;
                        before[he] = i;
                        said[he] = words.get(i).get(j);
                        changing = true;
                    }
                }
            }
        }
        System.out.println("I checked the graph " + times + " times for be sure.");
        int me = big.indexOf("E");
        if (price[me] == 999999) {
            System.out.println("I am very sorry, the path is not existing.");
        } else {
            System.out.println("The most short way is needing " + price[me] + " steps.");
            String answer = "FINISH";
            while (price[me] != 0) {
                answer = said[me] + " => " + answer;
                me = before[me];
            }
            System.out.println("BEGIN => " + answer);
        }
        System.out.println("Thank you for use my program.");
    }
}
