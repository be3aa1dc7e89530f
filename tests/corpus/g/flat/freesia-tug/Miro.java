import java.util.ArrayList;
import java.util.Scanner;

// 자료구조 과제 - 미로 찾기
public class Miro {
    static final String[] DATA = {
        "##### t",
        "#   # #",
        "# #   #",
        "s ### #",
        "#   # #",
    };
    static final String[] BANG = {"위", "오른쪽", "아래", "왼쪽"};
    static final int[] DY = {-1, 0, 1, 0}, DX = {0, 1, 0, -1};

    static class Dir { int d; Dir link; }
    static class Kan { int y, x; Dir head = new Dir(); } // head는 더미 노드

    static class KanStack {
        private final ArrayList<Kan> arr = new ArrayList<>();
        void push(Kan k) { arr.add(k); }
        Kan pop() { return arr.remove(arr.size() - 1); }
        Kan top() { return arr.isEmpty() ? null : arr.get(arr.size() - 1); }
    }

    static char[][] map;

    static void reset() {
        map = new char[DATA.length][];
        for (int i = 0; i < DATA.length; i++) map[i] = DATA[i].toCharArray();
    }

    static void print(String title) {
        System.out.println("\n< " + title + " >");
        for (int i = 0; i < map.length; i++) System.out.printf("%2d행 %s%n", i, new String(map[i]));
    }

    static boolean can(int y, int x) {
        if (y < 0 || x < 0 || y >= map.length || x >= map[y].length) return false;
        return map[y][x] == ' ' || map[y][x] == 't';
    }

    static Kan make(int y, int x) {
        Kan k = new Kan();
        k.y = y;
        k.x = x;
        Dir tail = k.head;
        for (int d = 0; d < 4; d++)
            if (can(y + DY[d], x + DX[d])) { tail.link = new Dir(); tail = tail.link; tail.d = d; }
        return k;
    }

    static Kan find(char[][] m, char ch) {
        int y = 0;
        while (new String(m[y]).indexOf(ch) < 0) y++;
        return make(y, new String(m[y]).indexOf(ch));
    }

    static String solve() {
        Kan start = find(map, 's'), goal = find(map, 't');
        KanStack st = new KanStack();
        st.push(start);
        System.out.printf("(%d, %d) 출발%n", start.y, start.x);
        for (Kan k = start; k != null; k = st.top()) {
            Dir first = k.head.link;
            if (first == null) {
                if (st.pop() == start) break;
                map[k.y][k.x] = 'x';
                System.out.printf("(%d, %d) 로 되돌아감%n", st.top().y, st.top().x);
                continue;
            }
            k.head.link = first.link;
            int y = k.y + DY[first.d], x = k.x + DX[first.d];
            if (!can(y, x)) continue;
            System.out.printf("(%d, %d) 방문 [%s]%n", y, x, BANG[first.d]);
            if (y == goal.y && x == goal.x) return "도착! 탈출 성공";
            map[y][x] = '.';
            st.push(make(y, x));
        }
        return "경로가 없습니다";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            System.out.println("╔══════════════╗\n║ 0. 종료      ║\n║ 1. 미로 보기 ║\n║ 2. 미로 풀기 ║\n╚══════════════╝");
            System.out.print("선택 >> ");
            String c = sc.hasNext() ? sc.next() : "0";
            reset();
            if (c.equals("0")) return;
            if (!c.equals("1") && !c.equals("2")) { System.out.println("다시 입력하세요"); continue; }
            print("문제");
            if (c.equals("2")) { System.out.println(solve()); print("결과"); }
        }
    }
}
