import java.io.*;
import java.util.*;

public class Labirent {
    static class Oda {
        int kat, satir, sutun;
        Oda onceki;
        String yon;
        Map<String, Oda> komsular = new LinkedHashMap<>();
    }

    static StreamTokenizer girdi = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static Oda giris, cikis;

    static int sayi(String soru) throws IOException {
        System.out.print(soru);
        return girdi.nextToken() == StreamTokenizer.TT_NUMBER ? (int) girdi.nval : 0;
    }

    static void bagla(Oda a, Oda b, String gidis, String donus) {
        if (b != null) {
            a.komsular.put(gidis, b);
            b.komsular.put(donus, a);
        }
    }

    static void oku() throws IOException {
        int en = sayi("Genislik: "), boy = sayi("Yukseklik: "), kat = sayi("Kat sayisi: ");
        System.out.println("Haritayi giriniz:");
        Oda[][] odalar = new Oda[boy * kat][en];
        for (int i = 0; i < odalar.length; i++) {
            girdi.nextToken();
            for (int j = 0; j < en; j++) {
                char harf = girdi.sval.charAt(j);
                if (harf == 'X') continue;
                Oda o = odalar[i][j] = new Oda();
                o.kat = i / boy + 1; o.satir = i % boy + 1; o.sutun = j + 1;
                if (harf == 'S') giris = o;
                if (harf == 'E') cikis = o;
                if (o.sutun > 1) bagla(o, odalar[i][j - 1], "Bati", "Dogu");
                if (o.satir > 1) bagla(o, odalar[i - 1][j], "Kuzey", "Guney");
                if (o.kat > 1) bagla(o, odalar[i - boy][j], "Yukari", "Asagi");
            }
        }
    }

    static void coz() {
        Set<Oda> gorulen = new HashSet<>(List.of(giris));
        LinkedList<Oda> kuyruk = new LinkedList<>(gorulen);
        while (!kuyruk.isEmpty()) {
            Oda o = kuyruk.removeFirst();
            o.komsular.forEach((yon, k) -> {
                if (gorulen.add(k)) { k.onceki = o; k.yon = yon; kuyruk.addLast(k); }
            });
        }
        if (!gorulen.contains(cikis)) {
            System.out.println("Cikisa giden bir yol yok!");
            return;
        }
        Stack<Oda> yol = new Stack<>();
        for (Oda o = cikis; o != giris; o = o.onceki) yol.push(o);
        System.out.println("En kisa yol " + yol.size() + " adim.");
        System.out.println("YON      KAT  SATIR  SUTUN");
        while (!yol.empty()) {
            Oda o = yol.pop();
            System.out.printf("%-8s %3d %6d %6d%n", o.yon, o.kat, o.satir, o.sutun);
        }
    }

    public static void main(String[] args) throws IOException {
        oku();
        int secim;
        while ((secim = sayi("\n0-Kapat  1-En kisa yolu bul  2-Yeni harita\nSeciminiz: ")) != 0) {
            if (secim == 1) coz();
            if (secim == 2) oku();
        }
    }
}
