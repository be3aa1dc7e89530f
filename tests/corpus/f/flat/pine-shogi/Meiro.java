import java.util.LinkedList;

// 課題: 迷路探索 (深さ優先)
public class Meiro {
    static final String[] MONDAI = {
        "s  # ",
        " #   ",
        " ## #",
        " #   ",
        "## #t",
    };
    static char[][] ban = new char[MONDAI.length][];

    static class Masu {
        int gyo, retsu;
        LinkedList<Masu> kouho = new LinkedList<>();
        Masu shita;
        Masu(int g, int r) { gyo = g; retsu = r; }
        public String toString() { return gyo + "行" + retsu + "列"; }
    }

    static class Tsumi {
        private Masu ue;
        void push(Masu m) { m.shita = ue; ue = m; }
        void pop() { ue = ue.shita; }
        Masu top() { return ue; }
    }

    static Masu sagasu(char[][] b, char moji) {
        for (int g = 0; g < b.length; g++) {
            int r = new String(b[g]).indexOf(moji);
            if (r >= 0) return new Masu(g, r);
        }
        return null;
    }

    static boolean tooreru(int g, int r) {
        if (g < 0 || g >= ban.length) return false;
        if (r < 0 || r >= ban.length) return false;
        return ban[g][r] == ' ' || ban[g][r] == 't';
    }

    static Masu shiraberu(Masu m) {
        int[] d = {-1, 0, 1, 0, -1};
        for (int i = 0; i < 4; i++)
            if (tooreru(m.gyo + d[i], m.retsu + d[i + 1])) m.kouho.add(new Masu(m.gyo + d[i], m.retsu + d[i + 1]));
        System.out.println("・" + m + "に進みます。候補" + m.kouho);
        return m;
    }

    static void hyouji(String midashi) {
        System.out.println("■ " + midashi);
        for (char[] g : ban) System.out.println("「" + new String(g) + "」");
    }

    public static void main(String[] args) {
        for (int i = 0; i < ban.length; i++) ban[i] = MONDAI[i].toCharArray();
        hyouji("問題");
        Masu s = sagasu(ban, 's'), t = sagasu(ban, 't');
        Tsumi st = new Tsumi();
        st.push(shiraberu(s));
        while (st.top() != null) {
            Masu ima = st.top(), tsugi = ima.kouho.poll();
            if (ima != s) ban[ima.gyo][ima.retsu] = tsugi == null ? 'x' : '.';
            if (tsugi == null) {
                st.pop();
                System.out.println(st.top() == null ? "申し訳ありません。解がありません。"
                        : "・行き止まりです。" + st.top() + "に戻ります。候補" + st.top().kouho);
            } else if (tsugi.gyo == t.gyo && tsugi.retsu == t.retsu) {
                System.out.println("・" + tsugi + "に進みます。ゴールです！");
                break;
            } else {
                st.push(shiraberu(tsugi));
            }
        }
        hyouji("結果");
        System.out.println("以上です。");
    }
}
