import java.util.*;

// 立体迷路 (隣接リスト + ダイクストラ法)
public class Meiro {
    static final String[] YAJIRUSHI = {"←", "→", "↑", "↓", "▲", "▼"};
    static Scanner sc = new Scanner(System.in);

    static int kiku(String s) {
        System.out.print(s + "を入力してください＞");
        return sc.nextInt();
    }

    public static void main(String[] args) {
        int w = kiku("幅"), h = kiku("高さ"), d = kiku("階数");
        System.out.println("迷路をどうぞ。");
        StringBuilder m = new StringBuilder();
        while (m.length() < w * h * d) m.append(sc.next());
        int n = m.length();
        int[] sa = {-1, 1, -w, w, -w * h, w * h};
        List<List<int[]>> rinsetsu = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            int x = i % w, y = i / w % h, z = i / w / h;
            boolean[] ok = {x > 0, x < w - 1, y > 0, y < h - 1, z > 0, z < d - 1};
            List<int[]> hen = new ArrayList<>();
            for (int k = 0; k < 6; k++)
                if (ok[k] && m.charAt(i) != 'X' && m.charAt(i + sa[k]) != 'X') hen.add(new int[] {i + sa[k], k});
            rinsetsu.add(hen);
        }

        long t0 = System.nanoTime();
        int s = m.indexOf("S"), g = m.indexOf("E");
        int[] kyori = new int[n], muki = new int[n];
        Arrays.fill(kyori, Integer.MAX_VALUE);
        kyori[s] = 0;
        TreeSet<Integer> kouho = new TreeSet<>((a, b) -> kyori[a] != kyori[b] ? Integer.compare(kyori[a], kyori[b]) : a - b);
        kouho.add(s);
        while (!kouho.isEmpty()) {
            int u = kouho.pollFirst();
            for (int[] e : rinsetsu.get(u))
                if (kyori[u] + 1 < kyori[e[0]]) {
                    kouho.remove(e[0]);
                    kyori[e[0]] = kyori[u] + 1;
                    muki[e[0]] = e[1];
                    kouho.add(e[0]);
                }
        }
        System.out.println("凡例: ↑北 ↓南 ←西 →東 ▲上の階 ▼下の階");
        if (kyori[g] == Integer.MAX_VALUE) {
            System.out.println("× 出口にはたどり着けません。");
        } else {
            String michi = "";
            for (int v = g; v != s; v -= sa[muki[v]]) michi = YAJIRUSHI[muki[v]] + michi;
            System.out.println("○ 最短 " + kyori[g] + " 歩です。");
            System.out.println("「" + michi + "」");
        }
        System.out.println("処理時間 " + (System.nanoTime() - t0) / 1000000 + " ms");
    }
}
