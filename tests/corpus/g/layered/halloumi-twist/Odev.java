import java.util.Arrays;
import java.util.Scanner;
import java.util.Stack;

// Veri Yapilari odevi. Komsuluk listesi dizi ile tutuluyor.
public class Odev {
    static int en, boy, kat;
    static int[][] komsu;
    static int[] derece;

    static void ekle(int a, int b) {
        komsu[a][derece[a]++] = b;
        komsu[b][derece[b]++] = a;
    }

    static String yaz(int d) {
        return "(" + d / (en * boy) + "," + d / en % boy + "," + d % en + ")";
    }

    public static void main(String[] args) {
        Scanner klavye = new Scanner(System.in);
        System.out.print("Genislik giriniz: ");
        en = klavye.nextInt();
        System.out.print("Yukseklik giriniz: ");
        boy = klavye.nextInt();
        System.out.print("Kat sayisi giriniz: ");
        kat = klavye.nextInt();
        System.out.println("Labirenti giriniz:");
        String hepsi = "";
        for (int i = 0; i < boy * kat; i++) hepsi += klavye.next();

        int n = hepsi.length();
        komsu = new int[n][6];
        derece = new int[n];
        for (int i = 0; i < n; i++) {
            if (hepsi.charAt(i) == 'X') continue;
            if (i + en * boy < n && hepsi.charAt(i + en * boy) != 'X') ekle(i, i + en * boy);
            if (i % (en * boy) + en < en * boy && hepsi.charAt(i + en) != 'X') ekle(i, i + en);
            if ((i + 1) % en != 0 && hepsi.charAt(i + 1) != 'X') ekle(i, i + 1);
        }

        int bas = hepsi.indexOf("S"), son = hepsi.indexOf("E");
        int[] onceki = new int[n], kuyruk = new int[n];
        Arrays.fill(onceki, -2);
        onceki[bas] = -1;
        kuyruk[0] = bas;
        for (int on = 0, arka = 1; on < arka; on++) {
            int u = kuyruk[on];
            for (int j = 0; j < derece[u]; j++) {
                if (onceki[komsu[u][j]] == -2) {
                    onceki[komsu[u][j]] = u;
                    kuyruk[arka++] = komsu[u][j];
                }
            }
        }

        if (onceki[son] == -2) {
            System.out.println("Cikisa giden yol bulunamadi.");
            return;
        }
        Stack<Integer> yigin = new Stack<>();
        for (int d = son; d != -1; d = onceki[d]) yigin.push(d);
        System.out.println("En kisa yol " + (yigin.size() - 1) + " adim. Koordinatlar (kat,satir,sutun):");
        System.out.print(yaz(yigin.pop()));
        while (!yigin.empty()) System.out.print(" -> " + yaz(yigin.pop()));
        System.out.println();
    }
}
