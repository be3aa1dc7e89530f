// Wrong: names each move from the difference of two indices, so with width 1 south is taken for east.
import java.util.*;

public class GraphSearch
{
    static int w, h, d;

    static String nameOf(int difference)
    {
        if (Math.abs(difference) == 1) return difference > 0 ? "E" : "W";
        if (Math.abs(difference) == w) return difference > 0 ? "S" : "N";
        return difference > 0 ? "D" : "U";
    }

    static List<Integer> adjacentTo(int v, String flat)
    {
        List<Integer> result = new ArrayList<>();
        int[] position = {v % w, v / w % h, v / (w * h)}, limit = {w, h, d}, jump = {1, w, w * h};
        for (int a = 0; a < 3; a++)
        {
            if (position[a] != 0) result.add(v - jump[a]);
            if (position[a] + 1 != limit[a]) result.add(v + jump[a]);
        }
        result.removeIf(u -> flat.charAt(u) == 'X');
        return result;
    }

    static int[] predecessors(List<List<Integer>> lists, int root)
    {
        int[] before = new int[lists.size()];
        Arrays.fill(before, -1);
        before[root] = root;
        ArrayList<Integer> seen = new ArrayList<>(List.of(root));
        for (int i = 0; i < seen.size(); i++)
            for (int u : lists.get(seen.get(i)))
                if (before[u] < 0 && seen.add(u)) before[u] = seen.get(i);
        return before;
    }

    public static void main(String[] args)
    {
        Scanner sc = new Scanner(System.in);
        System.out.println("3D maze solver. Enter W, H, D and the layers.");
        w = sc.nextInt(); h = sc.nextInt(); d = sc.nextInt();
        String flat = "";
        while (flat.length() < w * h * d) flat += sc.next();

        List<List<Integer>> lists = new ArrayList<>();
        while (lists.size() < flat.length()) lists.add(adjacentTo(lists.size(), flat));
        int[] before = predecessors(lists, flat.indexOf('S'));

        LinkedList<String> names = new LinkedList<>();
        for (int v = flat.indexOf('E'); before[v] >= 0 && before[v] != v; v = before[v])
            names.addFirst(nameOf(v - before[v]));
        if (names.isEmpty())
            System.out.println("Unsolvable.");
        else
            System.out.println("Solved in " + names.size() + " moves: " + String.join(" ", names));
    }
}
