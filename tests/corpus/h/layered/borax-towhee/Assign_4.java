import java.util.*;

/** This class finds the optimal path through a maze.
  * @version 1.0 */
public class Assign_4 {

  private static class Link {
    int a, b; char dir; Link next;
  }

  private Link[] table;  // adjacency lists
  private int    from, to;
  private Scanner in = new Scanner(System.in);

  private void addLink ( int a, int b, char dir ) {
    Link l = new Link();
    l.a = a; l.b = b; l.dir = dir; l.next = table[a];
    table[a] = l;
  };  // addLink

  private void read ( ) {
    int[] size = new int[3];
    String[] names = {"width","height","depth"};
    for ( int i=0 ; i<3 ; i++ ) {
      System.out.print("Enter "+names[i]+": ");
      size[i] = in.nextInt();
    };
    System.out.println("Enter maze below. Only rows of width "+size[0]+" will be accepted.");
    String m = "";
    for ( int i=0 ; i<size[1]*size[2] ; i++ ) m = m + in.next();
    table = new Link[m.length()];
    from = m.indexOf('S'); to = m.indexOf('E');
    int stride = 1;
    for ( int ax=0 ; ax<3 ; ax++ ) {
      for ( int i=0 ; i<table.length ; i++ ) {
        if ( (i/stride)%size[ax] > 0 && m.charAt(i) != 'X' && m.charAt(i-stride) != 'X' ) {
          addLink(i,i-stride,"WNU".charAt(ax));
          addLink(i-stride,i,"ESD".charAt(ax));
        };
      };
      stride *= size[ax];
    };
  };  // read

  private void solve ( ) {
    System.out.println("Finding Solution...");
    Link[] used = new Link[table.length];
    Queue<Integer> q = new LinkedList<Integer>();
    q.offer(from);
    while ( ! q.isEmpty() ) {
      for ( Link l=table[q.poll()] ; l!=null ; l=l.next ) {
        if ( l.b != from && used[l.b] == null ) { used[l.b] = l; q.offer(l.b); };
      };
    };
    if ( used[to] == null ) { System.out.println("Exit not reachable."); return; };
    StringBuilder sb = new StringBuilder();
    for ( Link l=used[to] ; l!=null ; l=used[l.a] ) sb.append(' ').append(l.dir);
    System.out.println("Optimal Path Cost: "+sb.length()/2);
    System.out.println("Optimal Path:");
    System.out.println(sb.reverse());
  };  // solve

  public Assign_4 ( ) {
    read();
    for ( ; ; ) {
      System.out.print("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ");
      int c = in.nextInt();
    if ( c == 5 ) break;
      if ( c == 4 ) read();
      else if ( c == 3 ) solve();
      else System.out.println("Not implemented. Use optimal instead.");
    };
    System.out.println("Goodbye!");
  };  // constructor

  public static void main ( String[] args ) { Assign_4 a = new Assign_4(); };

}  // Assign_4
