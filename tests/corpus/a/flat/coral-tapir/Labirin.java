public class Labirin {
    static String soal =
        "#s##\n" +
        "# # \n" +
        "t   \n" +
        "# # \n";

    static class Simpul {
        int b, k; String arah; Simpul lanjut;
    }

    static class Senarai {
        Simpul awal, akhir;
        void tambah(int b, int k, String arah) {
            if (b < 0 || k < 0 || b >= peta.length || k >= peta[b].length) return;
            if (peta[b][k] != ' ' && peta[b][k] != 't') return;
            Simpul s = new Simpul();
            s.b = b; s.k = k; s.arah = arah;
            if (awal == null) awal = s; else akhir.lanjut = s;
            akhir = s;
        }
        String isi() {
            String h = "";
            for (Simpul s = awal; s != null; s = s.lanjut) h += " " + s.arah;
            return h.isEmpty() ? " buntu" : h;
        }
    }

    static char[][] peta;
    static int[] mulai = new int[2], tujuan = new int[2];
    static int nomor = 0;

    static void catat(String s) { System.out.println(++nomor + ". " + s); }

    static void cari(char[][] p, char huruf, int[] hasil) {
        for (int b = 0; b < p.length; b++)
            for (int k = 0; k < p[b].length; k++)
                if (p[b][k] == huruf) { hasil[0] = b; hasil[1] = k; }
    }

    static boolean telusuri(int b, int k) {
        String sini = "baris " + b + " kolom " + k;
        if (b == tujuan[0] && k == tujuan[1]) { catat("Sampai di tujuan, " + sini); return true; }
        if (peta[b][k] == ' ') peta[b][k] = '.';
        Senarai pilihan = new Senarai();
        pilihan.tambah(b - 1, k, "atas");
        pilihan.tambah(b, k + 1, "kanan");
        pilihan.tambah(b + 1, k, "bawah");
        pilihan.tambah(b, k - 1, "kiri");
        catat("Kunjungi " + sini + " ->" + pilihan.isi());
        while (pilihan.awal != null) {
            Simpul s = pilihan.awal;
            pilihan.awal = s.lanjut;
            if (peta[s.b][s.k] == 'x') continue;
            if (telusuri(s.b, s.k)) return true;
            catat("Mundur ke " + sini + " ->" + pilihan.isi());
        }
        if (peta[b][k] == '.') peta[b][k] = 'x';
        return false;
    }

    static void cetak(String judul) {
        System.out.println(judul);
        for (char[] baris : peta) System.out.println("\t" + new String(baris));
    }

    public static void main(String[] args) {
        String[] baris = soal.split("\n");
        peta = new char[baris.length][];
        for (int i = 0; i < baris.length; i++) peta[i] = baris[i].toCharArray();
        cari(peta, 's', mulai);
        cari(peta, 't', tujuan);
        cetak("Labirin awal:");
        System.out.println(telusuri(mulai[0], mulai[1]) ? "Jalan ditemukan!" : "Tidak ada jalan keluar.");
        cetak("Labirin akhir:");
    }
}
