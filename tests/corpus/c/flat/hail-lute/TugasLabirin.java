import java.util.Scanner;

// Tugas struktur data, kelas malam. Mohon maaf kalau kodenya masih berantakan.
class Simpul {
    int baris, kolom;
    Simpul lanjut;
    Simpul(int b, int k) { baris = b; kolom = k; }
    String teks() { return "[" + baris + "][" + kolom + "]"; }
}

class Senarai {
    Simpul kepala, ekor;
    void tambah(int b, int k) {
        Simpul baru = new Simpul(b, k);
        if (kepala == null) { kepala = baru; } else { ekor.lanjut = baru; }
        ekor = baru;
    }
    Simpul ambil() { Simpul s = kepala; kepala = kepala.lanjut; return s; }
}

class Tumpukan {
    Simpul posisi;
    Senarai pilihan = new Senarai();
    Tumpukan bawah;
}

public class TugasLabirin {
    static char[][] peta = {
        {' ', ' ', ' ', '#', ' '},
        {' ', '#', 's', ' ', ' '},
        {' ', '#', ' ', '#', '#'},
        {'t', '#', ' ', ' ', ' '}
    };
    static Tumpukan atas = null;

    static void cetak() {
        for (int i = 0; i < peta.length; i++) {
            System.out.print("baris " + i + "\t");
            for (int j = 0; j < peta[0].length; j++) System.out.print(peta[i][j] + " ");
            System.out.println();
        }
    }

    static void cari(char[][] p, char huruf, Simpul hasil) {
        for (int i = 0; i < p.length; i++)
            for (int j = 0; j < p[0].length; j++)
                if (p[i][j] == huruf) { hasil.baris = i; hasil.kolom = j; }
    }

    static void push(Simpul s) {
        Tumpukan t = new Tumpukan();
        t.posisi = s;
        t.bawah = atas;
        atas = t;
        int b = s.baris, k = s.kolom;
        if (b != 0) if (peta[b - 1][k] == ' ' || peta[b - 1][k] == 't') t.pilihan.tambah(b - 1, k);
        if (k != peta[0].length - 1) if (peta[b][k + 1] == ' ' || peta[b][k + 1] == 't') t.pilihan.tambah(b, k + 1);
        if (b != peta.length - 1) if (peta[b + 1][k] == ' ' || peta[b + 1][k] == 't') t.pilihan.tambah(b + 1, k);
        if (k != 0) if (peta[b][k - 1] == ' ' || peta[b][k - 1] == 't') t.pilihan.tambah(b, k - 1);
        System.out.print("Maju ke " + s.teks() + ", bisa lanjut ke :");
        for (Simpul x = t.pilihan.kepala; x != null; x = x.lanjut) System.out.print(" " + x.teks());
        System.out.println(t.pilihan.kepala == null ? " -" : "");
    }

    public static void main(String[] args) {
        System.out.println("==========================\n  PROGRAM PENCARI JALAN\n==========================");
        cetak();
        Simpul awal = new Simpul(0, 0), akhir = new Simpul(0, 0);
        cari(peta, 's', awal);
        cari(peta, 't', akhir);
        System.out.println("Titik awal = " + awal.teks() + ", titik akhir = " + akhir.teks());
        System.out.print("Mulai pencarian? (y/t) : ");
        Scanner sc = new Scanner(System.in);
        if (sc.hasNext() && sc.next().equalsIgnoreCase("t")) { System.out.println("Baik, sampai jumpa."); return; }
        System.out.println();
        String kesimpulan = "Maaf, jalan keluar tidak ditemukan";
        push(awal);
        while (atas != null) {
            if (atas.pilihan.kepala == null) {
                if (atas.bawah != null) {
                    peta[atas.posisi.baris][atas.posisi.kolom] = 'x';
                    System.out.println("Buntu! Mundur ke " + atas.bawah.posisi.teks());
                }
                atas = atas.bawah;
            } else {
                Simpul s = atas.pilihan.ambil();
                if (s.baris == akhir.baris && s.kolom == akhir.kolom) {
                    kesimpulan = "Maju ke " + s.teks() + ", HORE sampai di tujuan";
                    break;
                }
                peta[s.baris][s.kolom] = '.';
                push(s);
            }
        }
        System.out.println(kesimpulan + "\nHasil akhir :");
        cetak();
        System.out.println("Terima kasih");
    }
}
