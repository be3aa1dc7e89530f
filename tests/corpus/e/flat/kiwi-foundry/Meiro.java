import java.io.PrintStream;

// meiro = maze. Hyouji wa romaji desu (my terminal cannot show kana)
public class Meiro {
    interface Kansatsu { void dekigoto(int fukasa, String naiyou); }

    static class Masu {
        final int gyou, retsu;
        Masu tsugi;
        Masu(int g, int r) { gyou = g; retsu = r; }
        public String toString() { return gyou + "-gyou " + retsu + "-retsu"; }
    }

    static class Risuto {
        private final Masu banpei = new Masu(-1, -1);
        private Masu saigo = banpei;
        int kazu;
        void tsuika(Masu m) { saigo = saigo.tsugi = m; kazu++; }
        Masu toridasu() { Masu m = banpei.tsugi; banpei.tsugi = m.tsugi; kazu--; return m; }
    }

    private final char[][] ban;   // mawari ni kabe o tsukeru (1 masu ookii)
    private final int tate, yoko;

    Meiro(String... gyou) {
        tate = gyou.length;
        yoko = gyou[0].length();
        ban = new char[tate + 2][yoko + 2];
        for (int g = 0; g < tate; g++) gyou[g].getChars(0, yoko, ban[g + 1], 1);
    }

    char moji(Masu m) { return ban[m.gyou + 1][m.retsu + 1]; }
    void kaku(Masu m, char c) { if (moji(m) != 's') ban[m.gyou + 1][m.retsu + 1] = c; }
    boolean tooreru(Masu m) { return moji(m) == ' ' || moji(m) == 't'; }

    Masu sagasu(char c) {
        for (int i = 0; ; i++) if (moji(new Masu(i / yoko, i % yoko)) == c) return new Masu(i / yoko, i % yoko);
    }

    boolean toku(Masu m, int fukasa, Kansatsu k) {
        if (moji(m) == 't') { k.dekigoto(fukasa, "+ " + m + " GOORU!"); return true; }
        kaku(m, '.');
        Risuto kouho = new Risuto();
        for (int i = 0; i < 4; i++) {
            Masu n = new Masu(m.gyou + "0121".charAt(i) - '1', m.retsu + "1210".charAt(i) - '1');
            if (tooreru(n)) kouho.tsuika(n);
        }
        k.dekigoto(fukasa, "+ " + m + " (kouho " + kouho.kazu + ")");
        while (kouho.kazu > 0) {
            Masu n = kouho.toridasu();
            if (tooreru(n) && toku(n, fukasa + 1, k)) return true;
        }
        kaku(m, 'x');
        k.dekigoto(fukasa, "- " + m + " ikidomari, modoru");
        return false;
    }

    void hyouji(PrintStream o) { for (int g = 1; g <= tate; g++) o.println(new String(ban[g], 1, yoko)); }

    public static void main(String[] args) {
        Meiro m = new Meiro(
            "  # t#",
            " ## ##",
            " s    ",
            "## ## ");
        System.out.println("<<Mondai>>");
        m.hyouji(System.out);
        System.out.println("<<Tejun>> " + m.sagasu('s') + " kara " + m.sagasu('t') + " made");
        boolean dekita = m.toku(m.sagasu('s'), 0, (f, s) -> System.out.println(" ".repeat(Math.min(f, 30)) + s));
        System.out.println("<<Kekka>> " + (dekita ? "seikou" : "kai nashi"));
        m.hyouji(System.out);
    }
}
