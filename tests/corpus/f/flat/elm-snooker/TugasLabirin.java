import java.io.*;
import java.util.Scanner;

class Simpul {
    int baris, kolom;
    Simpul lanjut;   // simpul berikutnya
    Simpul pilihan;  // senarai langkah yang belum dicoba
    Simpul(int b, int k) { baris = b; kolom = k; }
}

public class TugasLabirin {
    static char[][] peta;
    static int jb, jk;
    static Simpul atas; // tumpukan

    static void baca(String nama) {
        try (BufferedReader br = new BufferedReader(new FileReader(nama))) {
            String[] u = br.readLine().trim().split("\\s+");
            jb = Integer.parseInt(u[0]);
            jk = Integer.parseInt(u[1]);
            peta = new char[jb][jk];
            for (int i = 0; i < jb; i++) {
                String s = br.readLine();
                for (int j = 0; j < jk; j++) peta[i][j] = s != null && j < s.length() ? s.charAt(j) : ' ';
            }
            System.out.println("Berhasil dibaca kak, ukurannya " + jb + " x " + jk);
        } catch (Exception e) {
            peta = null;
            System.out.println("Waduh, filenya tidak bisa dibaca kak");
        }
    }

    static void cetak(char[][] p) {
        for (int i = 0; i < jb; i++) System.out.println("\t" + new String(p[i]));
    }

    static void cari(char[][] p, int[] awal, int[] akhir) {
        for (int i = 0; i < jb; i++)
            for (int j = 0; j < jk; j++) {
                if (p[i][j] == 's') { awal[0] = i; awal[1] = j; }
                if (p[i][j] == 't') { akhir[0] = i; akhir[1] = j; }
            }
    }

    static void push(char[][] p, int b, int k) {
        Simpul baru = new Simpul(b, k), ekor = null;
        int[] bb = {b - 1, b, b + 1, b}, kk = {k, k + 1, k, k - 1};
        System.out.print("Masuk ke baris " + b + " kolom " + k + ", bisa ke:");
        for (int i = 0; i < 4; i++) {
            if (bb[i] < 0 || kk[i] < 0 || bb[i] == jb || kk[i] == jk) continue;
            if (p[bb[i]][kk[i]] != ' ' && p[bb[i]][kk[i]] != 't') continue;
            Simpul n = new Simpul(bb[i], kk[i]);
            if (ekor == null) baru.pilihan = n; else ekor.lanjut = n;
            ekor = n;
            System.out.print(" " + new String[] {"atas", "kanan", "bawah", "kiri"}[i]);
        }
        System.out.println(ekor == null ? " (buntu)" : "");
        baru.lanjut = atas;
        atas = baru;
    }

    static void pop() { atas = atas.lanjut; }

    static void selesaikan() {
        char[][] p = new char[jb][];
        for (int i = 0; i < jb; i++) p[i] = peta[i].clone();
        int[] awal = new int[2], akhir = new int[2];
        cari(p, awal, akhir);
        System.out.println("SOAL :");
        cetak(p);
        atas = null;
        push(p, awal[0], awal[1]);
        while (atas != null) {
            Simpul n = atas.pilihan;
            if (n == null) {
                if (atas.lanjut != null) p[atas.baris][atas.kolom] = 'x';
                pop();
                if (atas != null) System.out.println("Mundur ke baris " + atas.baris + " kolom " + atas.kolom);
                continue;
            }
            atas.pilihan = n.lanjut;
            if (n.baris == akhir[0] && n.kolom == akhir[1]) {
                System.out.println("Masuk ke baris " + n.baris + " kolom " + n.kolom + ", HORE KETEMU!!");
                break;
            }
            if (p[n.baris][n.kolom] == 'x') continue;
            p[n.baris][n.kolom] = '.';
            push(p, n.baris, n.kolom);
        }
        if (atas == null) System.out.println("Yah, tidak ada jalan keluar kak");
        System.out.println("HASIL :");
        cetak(p);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("+======================+\n|   PROGRAM LABIRIN    |\n| 1. Tentang program   |");
            System.out.println("| 2. Buka file         |\n| 3. Cari jalan        |\n| 0. Keluar            |\n+======================+");
            System.out.print("Pilihan kakak : ");
            if (!in.hasNextLine()) break;
            String pil = in.nextLine().trim();
            if (pil.equals("0")) break;
            else if (pil.equals("1")) System.out.println("Tugas struktur data, pakai DFS");
            else if (pil.equals("2")) { System.out.print("Nama file : "); baca(in.nextLine().trim()); }
            else if (pil.equals("3") && peta != null) selesaikan();
            else if (pil.equals("3")) System.out.println("Buka file dulu ya kak");
            else System.out.println("Menunya tidak ada");
        }
        System.out.println("Terima kasih");
    }
}
