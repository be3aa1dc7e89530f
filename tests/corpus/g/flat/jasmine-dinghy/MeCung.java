import java.util.Scanner;

// Bai tap lon CTDL: giai me cung (em viet khong dau de khoi loi font)
public class MeCung {
    static int n, m;
    static char[][] a; // co them vien '#' bao quanh nen chi so lech 1

    static void in() {
        System.out.print("   ");
        for (int j = 0; j < m; j++) System.out.print(j % 10);
        System.out.println();
        for (int i = 1; i <= n; i++) System.out.println((i <= 10 ? " " : "") + (i - 1) + " " + new String(a[i], 1, m));
    }

    static void tim(char[][] b, O s, O t) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                if (b[i][j] == 's') { s.i = i; s.j = j; }
                else if (b[i][j] == 't') { t.i = i; t.j = j; }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Nhap so hang va so cot:");
        n = sc.nextInt();
        m = sc.nextInt();
        sc.nextLine();
        System.out.println("Nhap " + n + " dong cua me cung:");
        a = new char[n + 2][m + 2];
        for (char[] h : a) java.util.Arrays.fill(h, '#');
        for (int i = 1; i <= n; i++) {
            String d = sc.hasNextLine() ? sc.nextLine() : "";
            for (int j = 1; j <= m; j++) a[i][j] = j <= d.length() ? d.charAt(j - 1) : ' ';
        }
        System.out.println("DE BAI");
        in();
        O s = new O(0, 0), t = new O(0, 0);
        tim(a, s, t);
        NganXep nx = new NganXep(n * m + 2);
        nx.day(s);
        int buoc = 0;
        int[] di = {-1, 0, 1, 0}, dj = {0, 1, 0, -1};
        while (!nx.rong()) {
            O o = nx.dinh();
            System.out.print("Buoc " + (++buoc) + ": " + (o.daXet ? "quay lui ve " : "tham ") + o);
            if (o.i == t.i && o.j == t.j) { System.out.println(" la dich"); break; }
            if (!o.daXet) {
                o.daXet = true;
                for (int k = 3; k >= 0; k--) {
                    O ke = new O(o.i + di[k], o.j + dj[k]);
                    if (a[ke.i][ke.j] == ' ' || a[ke.i][ke.j] == 't') { ke.tiep = o.dau; o.dau = ke; }
                }
            }
            while (o.dau != null && a[o.dau.i][o.dau.j] == 'x') o.dau = o.dau.tiep;
            System.out.print(o.dau == null ? ", het duong" : ", co the di:");
            for (O p = o.dau; p != null; p = p.tiep) System.out.print(" " + p);
            System.out.println();
            if (o != s) a[o.i][o.j] = o.dau == null ? 'x' : '.';
            if (o.dau == null) nx.lay();
            else { nx.day(o.dau); o.dau = o.dau.tiep; }
        }
        System.out.println(nx.rong() ? "KET QUA: khong co duong di" : "KET QUA: da tim thay duong di");
        in();
    }
}

class O {
    int i, j;
    boolean daXet;
    O dau, tiep;
    O(int i, int j) { this.i = i; this.j = j; }
    public String toString() { return "[" + (i - 1) + "][" + (j - 1) + "]"; }
}

class NganXep {
    private O[] pt;
    private int sl = 0;
    NganXep(int max) { pt = new O[max]; }
    void day(O o) { pt[sl++] = o; }
    void lay() { sl--; }
    O dinh() { return pt[sl - 1]; }
    boolean rong() { return sl == 0; }
}
