import java.util.Scanner;

public class Labirent {
    static String harita1 = "#s##\n" + "#   \n" + "# ##\n" + "#t##";
    static String harita2 = "#s##\n" + "# ##\n" + "# ##\n" + "###t";

    // bagli liste dugumu
    static class Dugum {
        int sat, sut;
        String yon;
        Dugum sonraki;
        Dugum(int a, int b, String y, Dugum s) { sat = a; sut = b; yon = y; sonraki = s; }
    }

    char[][] m;
    int geriSayisi;

    Labirent(String h) {
        String[] p = h.split("\n");
        m = new char[p.length][];
        for (int i = 0; i < p.length; i++) m[i] = p[i].toCharArray();
    }

    Dugum bul(char c) {
        for (int i = 0; i < m.length; i++)
            for (int j = 0; j < m[i].length; j++)
                if (m[i][j] == c) return new Dugum(i, j, "BASLA", null);
        return null;
    }

    Dugum ekle(int a, int b, String yon, Dugum kalan) {
        boolean icinde = a >= 0 && b >= 0 && a < m.length && b < m[a].length;
        return icinde && (m[a][b] == ' ' || m[a][b] == 't') ? new Dugum(a, b, yon, kalan) : kalan;
    }

    // ozyineleme: cagri yigini benim yiginim
    boolean git(Dugum d, Dugum hedef) {
        int a = d.sat, b = d.sut;
        System.out.print(d.yon + " ==> m[" + a + "][" + b + "]");
        if (a == hedef.sat && b == hedef.sut) { System.out.println("  hedef bulundu, tebrikler!"); return true; }
        boolean bas = m[a][b] == 's';
        if (!bas) m[a][b] = '.';
        Dugum liste = ekle(a - 1, b, "YUKARI", ekle(a, b + 1, "SAG", ekle(a + 1, b, "ASAGI", ekle(a, b - 1, "SOL", null))));
        System.out.print("  secenekler: ");
        for (Dugum k = liste; k != null; k = k.sonraki) System.out.print(k.yon.toLowerCase(java.util.Locale.ROOT) + " -> ");
        System.out.println("null");
        for (; liste != null; liste = liste.sonraki) {
            if (m[liste.sat][liste.sut] == 'x') continue;
            if (git(liste, hedef)) return true;
            geriSayisi++;
            System.out.println("GERI <== m[" + a + "][" + b + "]");
        }
        if (!bas) m[a][b] = 'x';
        return false;
    }

    void yaz() {
        for (int i = 0; i < m.length; i++) System.out.println(i + ")\t" + String.valueOf(m[i]));
    }

    public static void main(String[] args) {
        Scanner klavye = new Scanner(System.in);
        String[] hepsi = {harita1, harita2};
        for (int i = 0; i < hepsi.length; i++) {
            if (i > 0) {
                System.out.print("Siradaki labirente gecelim mi hocam? (e/h) ");
                if (!klavye.hasNext() || !klavye.next().equalsIgnoreCase("e")) break;
            }
            Labirent l = new Labirent(hepsi[i]);
            System.out.println("\n----- " + (i + 1) + ". labirent -----");
            l.yaz();
            if (!l.git(l.bul('s'), l.bul('t'))) System.out.println("Maalesef cozum yok.");
            System.out.println("Son durum (" + l.geriSayisi + " kez geri donuldu):");
            l.yaz();
        }
        System.out.println("Iyi gunler.");
    }
}
