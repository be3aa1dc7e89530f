import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.err.println("Input: width, height, depth, map. Output: CSV, opens in any spreadsheet.");
        int w = in.nextInt(), h = in.nextInt(), d = in.nextInt();
        Graph<Square> graph = new Graph<>();
        Map<Character, Square> marks = new HashMap<>();
        for (int s = 1; s <= d; s++)
            for (int r = 1; r <= h; r++) {
                String text = in.next();
                for (int c = 1; c <= w; c++) {
                    if (text.charAt(c - 1) == 'X') continue;
                    Square q = new Square(s, r, c);
                    marks.put(text.charAt(c - 1), q);
                    graph.add(q);
                    graph.connectIfPresent(q, new Square(s - 1, r, c));
                    graph.connectIfPresent(q, new Square(s, r - 1, c));
                    graph.connectIfPresent(q, new Square(s, r, c - 1));
                }
            }
        Optional<List<Square>> found = graph.shortest(marks.get('S'), marks.get('E'));
        if (!found.isPresent()) {
            System.out.println("#N/A,no path joins the start to the exit");
            return;
        }
        List<Square> p = found.get();
        System.out.println("From,To,Direction,Running total");
        for (int i = 1; i < p.size(); i++)
            System.out.println(p.get(i - 1) + "," + p.get(i) + "," + p.get(i - 1).bearingTo(p.get(i)) + "," + i);
        System.out.println("TOTAL STEPS,,," + (p.size() - 1));
    }
}
