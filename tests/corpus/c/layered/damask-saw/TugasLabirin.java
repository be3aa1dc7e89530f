import java.util.*;

public class TugasLabirin {
    static int lebar, tinggi, lantai;
    static ArrayList<ArrayList<int[]>> tetangga = new ArrayList<>();
    static String[] arah = {"Utara", "Selatan", "Timur", "Barat", "Naik", "Turun"};
    static int[][] geser = {{0, -1, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};

    static int nomor(int l, int b, int k) {
        return l * lebar * tinggi + b * tinggi + k;
    }

    public static void main(String[] args) {
        Scanner masuk = new Scanner(System.in);
        System.out.println("=== PROGRAM PENCARI JALAN KELUAR ===");
        System.out.print("Masukkan lebar  : ");
        lebar = masuk.nextInt();
        System.out.print("Masukkan tinggi : ");
        tinggi = masuk.nextInt();
        System.out.print("Jumlah lantai   : ");
        lantai = masuk.nextInt();
        System.out.println("Silakan ketik petanya:");
        char[][][] peta = new char[lantai][tinggi][];
        for (char[][] lapis : peta)
            for (int b = 0; b < tinggi; b++) lapis[b] = masuk.next().toCharArray();

        int total = lebar * tinggi * lantai, awal = 0, akhir = 0;
        for (int i = 0; i < total; i++) tetangga.add(new ArrayList<>());
        for (int l = 0; l < lantai; l++)
            for (int b = 0; b < tinggi; b++)
                for (int k = 0; k < lebar; k++) {
                    if (peta[l][b][k] == 'X') continue;
                    if (peta[l][b][k] == 'S') awal = nomor(l, b, k);
                    if (peta[l][b][k] == 'E') akhir = nomor(l, b, k);
                    for (int a = 0; a < 6; a++) {
                        int p = l + geser[a][0], q = b + geser[a][1], r = k + geser[a][2];
                        if (p < 0 || q < 0 || r < 0 || p >= lantai || q >= tinggi || r >= lebar) continue;
                        if (peta[p][q][r] != 'X') tetangga.get(nomor(l, b, k)).add(new int[] {nomor(p, q, r), a});
                    }
                }

        String[] rute = new String[total];
        int[] jarak = new int[total];
        LinkedList<Integer> antrian = new LinkedList<>();
        rute[awal] = "";
        antrian.add(awal);
        while (antrian.size() > 0) {
            int u = antrian.removeFirst();
            for (int[] t : tetangga.get(u))
                if (rute[t[0]] == null) {
                    rute[t[0]] = rute[u] + (u == awal ? "" : " - ") + arah[t[1]];
                    jarak[t[0]] = jarak[u] + 1;
                    antrian.add(t[0]);
                }
        }
        if (rute[akhir] == null) {
            System.out.println("Mohon maaf, jalan keluar tidak ditemukan.");
        } else {
            System.out.println("Rute tercepat  : " + rute[akhir]);
            System.out.println("Banyak langkah : " + jarak[akhir]);
        }
        System.out.println("Terima kasih :)");
    }
}
