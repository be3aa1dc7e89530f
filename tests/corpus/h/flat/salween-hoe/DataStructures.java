class Coordinate {
   int r; int c; Coordinate link;
   Coordinate(int r, int c) { this.r = r; this.c = c; }
   public String toString() { return "(" + r + "," + c + ")"; }
}

class MyList {
   Coordinate owner, head, tail;
   MyList below;
   void add(Coordinate x) {
      if (tail != null) tail.link = x;
      else head = x;
      tail = x;
   }
   Coordinate remove() { Coordinate x = head; head = head.link; return x; }
   public String toString() {
      StringBuffer b = new StringBuffer("{");
      for (Coordinate x = head; x != null; x = x.link) b.append(" " + x + (x.link != null ? "," : ""));
      return b + " }";
   }
}

class MyStack {
   MyList top;
   void push(MyList l) { l.below = top; top = l; }
   void pop() { top = top.below; }
}
