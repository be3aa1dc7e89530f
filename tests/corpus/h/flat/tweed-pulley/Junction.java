public class Junction
{
  int a, b;
  boolean looked;
  Junction firstExit, lastExit, nextExit;

  Junction(int a, int b) { this.a = a; this.b = b; }

  void addExit(Junction e)
  {
    if (firstExit == null) firstExit = e; else lastExit.nextExit = e;
    lastExit = e;
  }

  String describeExits()
  {
    if (firstExit == null) return "none";
    String s = "";
    for (Junction e = firstExit; e != null; e = e.nextExit) s += e + " ";
    return s;
  }

  public String toString() { return "(" + a + "," + b + ")"; }
}
