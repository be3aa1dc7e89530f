import java.util.Scanner;

class Simpul {
    int baris, kolom;
    Simpul lanjut;   // simpul berikutnya
    Simpul pilihan;  // linked list langkah yang mungkin
    Simpul(int b, int k) { baris = b; kolom = k; }
    String teks() { return "<" + baris + "," + kolom + ">"; }
}

class Tumpukan {
    Simpul atas;
    void push(Simpul s) { s.lanjut = atas; atas = s; }
    void pop() { atas = atas.lanjut; }
}

public class TugasLabirin {
    static String[] mudah = {"#s##", "#   ", "# ##", "#t##"};
    static String[] sulit = {"s  # ", "## # ", "     ", " ### ", " t#  "};
    static char[][] peta;

    static void cetak() {
        for (int i = 0; i < peta.length; i++) System.out.println(i + "\t" + String.valueOf(peta[i]));
    }

    static void tambah(Simpul s, int b, int k) {
        if (b < 0 || k < 0 || b >= peta.length || k >= peta.length) return;
        if (peta[b][k] != ' ' && peta[b][k] != 't') return;
        if (s.pilihan == null) { s.pilihan = new Simpul(b, k); return; }
        Simpul p = s.pilihan;
        while (p.lanjut != null) p = p.lanjut;
        p.lanjut = new Simpul(b, k);
    }

    static Simpul buat(int b, int k) {
        Simpul s = new Simpul(b, k);
        tambah(s, b - 1, k);
        tambah(s, b, k + 1);
        tambah(s, b + 1, k);
        tambah(s, b, k - 1);
        return s;
    }

    static void jalankan(String[] soal) {
        peta = new char[soal.length][];
        for (int i = 0; i < soal.length; i++) peta[i] = soal[i].toCharArray();
        System.out.println("Soalnya kak:");
        cetak();
        Tumpukan t = new Tumpukan();
        for (int i = 0; i < soal.length; i++) {
            if (soal[i].contains("s")) t.push(buat(i, soal[i].indexOf('s')));
            if (soal[i].contains("t")) System.out.println("Tujuan ada di <" + i + "," + soal[i].indexOf('t') + ">");
        }
        while (t.atas != null && peta[t.atas.baris][t.atas.kolom] != 't') {
            Simpul s = t.atas;
            System.out.print("Posisi " + s.teks() + " bisa ke:");
            for (Simpul p = s.pilihan; p != null; p = p.lanjut) System.out.print(" " + p.teks());
            if (peta[s.baris][s.kolom] != 's') peta[s.baris][s.kolom] = s.pilihan == null ? 'x' : '.';
            if (s.pilihan == null) {
                System.out.println(" buntu, mundur dulu");
                t.pop();
            } else {
                System.out.println();
                t.push(buat(s.pilihan.baris, s.pilihan.kolom));
                s.pilihan = s.pilihan.lanjut;
            }
        }
        System.out.println(t.atas == null ? "Yah, tidak ada jalan keluar" : "Posisi " + t.atas.teks() + " sampai tujuan, mantap!");
        System.out.println("Hasil akhir:");
        cetak();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.print("\nK. Keluar\nM. Labirin mudah\nS. Labirin sulit\nPilih huruf: ");
            if (!in.hasNext()) return;
            String p = in.next();
            if (p.equalsIgnoreCase("k")) return;
            else if (p.equalsIgnoreCase("m")) jalankan(mudah);
            else if (p.equalsIgnoreCase("s")) jalankan(sulit);
            else System.out.println("Hurufnya salah");
        }
    }
}
