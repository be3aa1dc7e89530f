import java.io.*;
import java.util.Stack;

public class MazeRunner
{
  private static char[][] theMaze;
  private static int stepNo = 0;

  public static void main(String[] args) throws IOException
  {
    BufferedReader keyboard = new BufferedReader(new InputStreamReader(System.in));
    System.out.print("Name of maze file (with .txt): ");
    BufferedReader reader = new BufferedReader(new FileReader(keyboard.readLine()));
    String[] size = reader.readLine().trim().split(" +");
    theMaze = new char[Integer.valueOf(size[0])][Integer.valueOf(size[1])];
    Junction begin = null, finish = null;
    for (int a = 0; a < theMaze.length; a++)
    {
      java.util.Arrays.fill(theMaze[a], ' ');
      String text = reader.readLine();
      text.getChars(0, Math.min(text.length(), theMaze[a].length), theMaze[a], 0);
      if (text.indexOf('s') != -1) begin = new Junction(a, text.indexOf('s'));
      if (text.indexOf('t') != -1) finish = new Junction(a, text.indexOf('t'));
    }
    System.out.println("\nHere is the maze to be solved:");
    showMaze();
    System.out.println("The start is " + begin + " and the target is " + finish + ".");

    Stack<Junction> route = new Stack<Junction>();
    route.push(begin);
    while (route.isEmpty() == false)
    {
      Junction j = route.peek();
      if (theMaze[j.a][j.b] == 't') { say("Visiting " + j + ". This is the goal!"); break; }
      if (j.looked == false)
      {
        j.looked = true;
        look(j, j.a - 1, j.b); look(j, j.a, j.b + 1); look(j, j.a + 1, j.b); look(j, j.a, j.b - 1);
        say("Visiting " + j + ". Possible moves: " + j.describeExits());
        if (j != begin) theMaze[j.a][j.b] = '.';
      }
      if (j.firstExit != null)
      {
        Junction e = j.firstExit;
        j.firstExit = e.nextExit;
        if (theMaze[e.a][e.b] != 'x') route.push(e);
      }
      else
      {
        route.pop();
        if (j == begin) say("Nothing left to try, the maze cannot be solved.");
        else { theMaze[j.a][j.b] = 'x'; say("Dead end. Going back to " + route.peek() + "."); }
      }
    }
    System.out.println("Here is the final maze:");
    showMaze();
  }

  private static void say(String s) { System.out.println(++stepNo + ". " + s); }

  private static void look(Junction j, int a, int b)
  {
    if (a < 0 || b < 0 || a >= theMaze.length || b >= theMaze[0].length) return;
    if (theMaze[a][b] == ' ' || theMaze[a][b] == 't') j.addExit(new Junction(a, b));
  }

  private static void showMaze()
  {
    for (char[] line : theMaze) System.out.println("\t" + new String(line));
  }
}
