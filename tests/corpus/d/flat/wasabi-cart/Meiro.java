import java.io.*;
import java.util.ArrayList;

// kadai 2: meiro (maze.txt wo yomimasu)
public class Meiro {
    static class Masu {
        int gyou, retsu;
        ArrayList<Integer> kouho = new ArrayList<>();
        Masu shita;
    }

    static class Sutakku {
        private Masu ue;
        void push(Masu m) { m.shita = ue; ue = m; }
        Masu pop() { Masu m = ue; ue = m.shita; return m; }
        Masu top() { return ue; }
    }

    static final String[] MUKI = {"上", "右", "下", "左"};
    static final int[] DG = {-1, 0, 1, 0}, DR = {0, 1, 0, -1};
    static char[][] ban; // soto ni kabe wo 1 masu tsukeru (banpei)
    static int h, w;
    static PrintStream out;

    static String basho(int g, int r) { return (g - 1) + "行" + (r - 1) + "列"; }

    static void hyouji(String midashi) {
        out.println("■ " + midashi);
        for (int g = 1; g <= h; g++) out.println("「" + new String(ban[g], 1, w) + "」");
    }

    static Masu shiraberu(int g, int r) {
        Masu m = new Masu();
        m.gyou = g;
        m.retsu = r;
        String s = "";
        for (int k = 0; k < 4; k++) {
            char c = ban[g + DG[k]][r + DR[k]];
            if (c == ' ' || c == 't') { m.kouho.add(k); s += MUKI[k]; }
        }
        out.println(basho(g, r) + "に来ました。候補：" + (s.isEmpty() ? "なし" : s));
        return m;
    }

    public static void main(String[] args) throws IOException {
        out = new PrintStream(System.out, true, "UTF-8");
        BufferedReader br = new BufferedReader(new FileReader("maze.txt"));
        String[] a = br.readLine().trim().split(" +");
        h = Integer.parseInt(a[0]);
        w = Integer.parseInt(a[1]);
        ban = new char[h + 2][w + 2];
        int sg = 0, sr = 0, tg = 0, tr = 0;
        for (int g = 1; g <= h; g++) {
            String line = br.readLine();
            for (int r = 1; r <= w; r++) {
                ban[g][r] = line != null && r <= line.length() ? line.charAt(r - 1) : ' ';
                if (ban[g][r] == 's') { sg = g; sr = r; }
                if (ban[g][r] == 't') { tg = g; tr = r; }
            }
        }
        br.close();
        hyouji("問題");
        out.println("スタート：" + basho(sg, sr) + "　ゴール：" + basho(tg, tr) + "\n■ 手順");
        Sutakku st = new Sutakku();
        st.push(shiraberu(sg, sr));
        while (true) {
            Masu m = st.top();
            if (m.kouho.isEmpty()) {
                st.pop();
                if (st.top() == null) { out.println("申し訳ありません。解はありませんでした。"); break; }
                ban[m.gyou][m.retsu] = 'x';
                out.println("行き止まりです。" + basho(st.top().gyou, st.top().retsu) + "に戻ります。");
                continue;
            }
            int k = m.kouho.remove(0), g = m.gyou + DG[k], r = m.retsu + DR[k];
            if (ban[g][r] == 'x') continue;
            out.println(MUKI[k] + "へ進みます。");
            if (g == tg && r == tr) { out.println(basho(g, r) + "でゴールしました！"); break; }
            ban[g][r] = '.';
            st.push(shiraberu(g, r));
        }
        hyouji("結果");
        out.println("以上です。よろしくお願いします。");
    }
}
