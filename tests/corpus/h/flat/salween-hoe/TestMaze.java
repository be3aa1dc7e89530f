public class TestMaze {
   public static void main(String[] args) {
      char[][] m1 = {{'#','s','#','#'},{'#',' ','#','#'},{'#',' ','#','#'},{'#','t','#','#'}};
      char[][] m2 = {{'#','s','#','#'},{'#',' ',' ',' '},{'#',' ','#','#'},{'#','t','#','#'}};
      char[][] m3 = {{'#','s','#','#'},{'#',' ','#','#'},{'#',' ','#','#'},{'#','#','#','t'}};
      char[][] m4 = {{'#','s','#','#'},{'#',' ','#',' '},{'t',' ',' ',' '},{'#',' ','#',' '}};
      test(m1); test(m2); test(m3); test(m4);
   }

   static int count = 0;

   static void test(char[][] m) {
      System.out.println("-------------- Test case " + (++count) + " --------------");
      out(m);
      Coordinate s = new Coordinate(-1, -1), t = new Coordinate(-1, -1);
      search(m, 's', s);
      search(m, 't', t);
      MyStack st = new MyStack();
      Coordinate p = s;
      outer:
      while (true) {
         System.out.print("Visit " + p + " => ");
         if (p.r == t.r && p.c == t.c) { System.out.println("Goal!"); break; }
         MyList l = new MyList();
         l.owner = p;
         if (p.r != 0 && empty(m[p.r-1][p.c])) l.add(new Coordinate(p.r-1, p.c));
         if (p.c != m[0].length-1 && empty(m[p.r][p.c+1])) l.add(new Coordinate(p.r, p.c+1));
         if (p.r != m.length-1 && empty(m[p.r+1][p.c])) l.add(new Coordinate(p.r+1, p.c));
         if (p.c != 0 && empty(m[p.r][p.c-1])) l.add(new Coordinate(p.r, p.c-1));
         System.out.println(l);
         st.push(l);
         if (p != s) m[p.r][p.c] = '.';
         while (st.top.head == null) {
            p = st.top.owner;
            st.pop();
            if (st.top == null) {
               System.out.println("No possible move, cannot backtrack anymore");
               System.out.println("No solution");
               break outer;
            }
            m[p.r][p.c] = 'x';
            System.out.println("No possible move, backtrack to " + st.top.owner);
            System.out.println("Re-visit " + st.top.owner + " => " + st.top);
         }
         p = st.top.remove();
         System.out.println("Next move " + p + ", updated list: " + st.top);
      }
      out(m);
   }

   static boolean empty(char c) { return c != '#' && c != '.' && c != 'x' && c != 's'; }

   static void search(char[][] m, char k, Coordinate o) {
      for (int i = 0; i < m.length; i++)
         for (int j = 0; j < m[i].length; j++)
            if (m[i][j] == k) { o.r = i; o.c = j; }
   }

   static void out(char[][] m) {
      System.out.print(" ");
      for (int j = 0; j < m[0].length; j++) System.out.print(" " + j);
      System.out.println();
      for (int i = 0; i < m.length; i++) {
         System.out.print(i);
         for (char c : m[i]) System.out.print(" " + c);
         System.out.println();
      }
   }
}
