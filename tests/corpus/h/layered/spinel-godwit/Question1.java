import java.util.ArrayList;
import java.util.Scanner;

public class Question1 {
   static ArrayList<Spot> spots = new ArrayList<Spot>();

   public static void main(String[] args) {
      Scanner scnr = new Scanner(System.in);
      System.out.println("How wide is the maze?");
      int wide = scnr.nextInt();
      System.out.println("How tall is the maze?");
      int tall = scnr.nextInt();
      System.out.println("How many floors?");
      int floors = scnr.nextInt();
      System.out.println("Ok enter it:");
      ArrayList<Spot> line = new ArrayList<Spot>();
      Spot goal = null;
      for (int i = 0; i < tall * floors; i++) {
         String str = scnr.next();
         System.out.println("read row " + i + ": " + str);
         for (int j = 0; j < wide; j++) {
            Spot p = new Spot();
            p.wall = str.charAt(j) == 'X';
            int n = spots.size();
            spots.add(p);
            if (j != 0) { p.hook(spots.get(n - 1), "W"); spots.get(n - 1).hook(p, "E"); }
            if (i % tall != 0) { p.hook(spots.get(n - wide), "N"); spots.get(n - wide).hook(p, "S"); }
            if (i / tall != 0) { p.hook(spots.get(n - wide * tall), "U"); spots.get(n - wide * tall).hook(p, "D"); }
            if (str.charAt(j) == 'S') { p.steps = 0; line.add(p); }
            if (str.charAt(j) == 'E') goal = p;
         }
      }
      while (line.size() > 0) {
         Spot p = line.remove(0);
         for (int i = 0; i < p.friends.size(); i++) {
            Spot f = p.friends.get(i);
            if (f.steps == -1) {
               f.steps = p.steps + 1;
               f.trail = p.trail + (p.steps == 0 ? "" : ",") + p.ways.get(i);
               line.add(f);
            }
         }
      }
      if (goal.steps == -1) {
         System.out.println("Its impossible to get to the exit :(");
      }
      else {
         System.out.println("Optimel path = " + goal.trail);
         System.out.println("Cost = " + goal.steps);
      }
   }
}

class Spot {
   boolean wall;
   int steps = -1;
   String trail = "";
   ArrayList<Spot> friends = new ArrayList<Spot>();
   ArrayList<String> ways = new ArrayList<String>();

   void hook(Spot o, String way) {
      if (wall == false && o.wall == false) { friends.add(o); ways.add(way); }
   }
}
