import java.io.File;
import java.util.Scanner;

// Tugas struktur data: labirin dibaca dari labirin.txt
public class Labirin {
    static char[][] peta;
    static int baris, kolom, langkah;

    static class Simpul {
        int b, k;
        Simpul lanjut;
        Simpul(int b, int k) { this.b = b; this.k = k; }
    }

    static void cetak(String judul) {
        System.out.println("===== " + judul + " =====");
        for (int b = 0; b < baris; b++) {
            for (int k = 0; k < kolom; k++) System.out.print("[" + peta[b][k] + "]");
            System.out.println();
        }
    }

    static boolean bisa(int b, int k) {
        return b >= 0 && b < baris && k >= 0 && k < kolom && (peta[b][k] == ' ' || peta[b][k] == 't');
    }

    static boolean jelajah(int b, int k) {
        System.out.print("Langkah " + (++langkah) + ": kunjungi (" + b + "," + k + ")");
        if (peta[b][k] == 't') {
            System.out.println(" -> sampai di tujuan!");
            return true;
        }
        boolean awal = peta[b][k] == 's';
        if (!awal) peta[b][k] = '.';
        Simpul kepala = new Simpul(0, 0), ekor = kepala;
        int[] db = {-1, 0, 1, 0}, dk = {0, 1, 0, -1};
        System.out.print(", pilihan:");
        for (int i = 0; i < 4; i++) {
            if (bisa(b + db[i], k + dk[i])) {
                ekor.lanjut = new Simpul(b + db[i], k + dk[i]);
                ekor = ekor.lanjut;
                System.out.print(" (" + ekor.b + "," + ekor.k + ")");
            }
        }
        System.out.println(ekor == kepala ? " tidak ada" : "");
        for (Simpul s = kepala.lanjut; s != null; s = s.lanjut) {
            if (!bisa(s.b, s.k)) continue;
            if (jelajah(s.b, s.k)) return true;
            System.out.println("Langkah " + (++langkah) + ": buntu, mundur ke (" + b + "," + k + ")");
        }
        if (!awal) peta[b][k] = 'x';
        return false;
    }

    public static void main(String[] args) throws Exception {
        Scanner berkas = new Scanner(new File("labirin.txt"));
        baris = berkas.nextInt();
        kolom = berkas.nextInt();
        berkas.nextLine();
        peta = new char[baris][kolom];
        Simpul mulai = null, tujuan = null;
        for (int b = 0; b < baris; b++) {
            String teks = berkas.hasNextLine() ? berkas.nextLine() : "";
            for (int k = 0; k < kolom; k++) {
                peta[b][k] = k < teks.length() ? teks.charAt(k) : ' ';
                if (peta[b][k] == 's') mulai = new Simpul(b, k);
                if (peta[b][k] == 't') tujuan = new Simpul(b, k);
            }
        }
        cetak("SOAL");
        System.out.printf("Mulai (%d,%d), tujuan (%d,%d)%n", mulai.b, mulai.k, tujuan.b, tujuan.k);
        if (!jelajah(mulai.b, mulai.k)) System.out.println("Tidak ada jalan keluar.");
        cetak("HASIL");
    }
}
