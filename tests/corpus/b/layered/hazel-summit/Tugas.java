import java.util.*;

public class Tugas {
    static int lebar, tinggi, lantai;

    static int nomor(int z, int y, int x) {
        return z * lebar * tinggi + y * tinggi + x;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Masukkan lebar  : ");
        lebar = s.nextInt();
        System.out.print("Masukkan tinggi : ");
        tinggi = s.nextInt();
        System.out.print("Jumlah lantai   : ");
        lantai = s.nextInt();
        System.out.println("Masukkan peta:");
        char[][][] peta = new char[lantai][tinggi][];
        for (int z = 0; z < lantai; z++)
            for (int y = 0; y < tinggi; y++) peta[z][y] = s.next().toCharArray();
        int n = lebar * tinggi * lantai, awal = 0, akhir = 0;
        int[] dz = {0, 0, 0, 0, -1, 1}, dy = {-1, 1, 0, 0, 0, 0}, dx = {0, 0, 1, -1, 0, 0};
        ArrayList<ArrayList<int[]>> graf = new ArrayList<>();
        for (int i = 0; i < n; i++) graf.add(new ArrayList<>());
        for (int z = 0; z < lantai; z++)
            for (int y = 0; y < tinggi; y++)
                for (int x = 0; x < lebar; x++) {
                    if (peta[z][y][x] == 'X') continue;
                    if (peta[z][y][x] == 'S') awal = nomor(z, y, x);
                    if (peta[z][y][x] == 'E') akhir = nomor(z, y, x);
                    for (int k = 0; k < 6; k++) {
                        int a = z + dz[k], b = y + dy[k], c = x + dx[k];
                        if (a >= 0 && b >= 0 && c >= 0 && a < lantai && b < tinggi && c < lebar && peta[a][b][c] != 'X')
                            graf.get(nomor(z, y, x)).add(new int[] {nomor(a, b, c), k});
                    }
                }
        String[] jalur = new String[n];
        jalur[awal] = "";
        ArrayList<Integer> antrian = new ArrayList<>();
        antrian.add(awal);
        for (int i = 0; i < antrian.size(); i++)
            for (int[] sisi : graf.get(antrian.get(i)))
                if (jalur[sisi[0]] == null) {
                    jalur[sisi[0]] = jalur[antrian.get(i)] + "NSEWUD".charAt(sisi[1]);
                    antrian.add(sisi[0]);
                }
        System.out.println("---------- HASIL ----------");
        if (jalur[akhir] == null) System.out.println("Jalan keluar tidak ditemukan.");
        else {
            System.out.println("Jumlah langkah  : " + jalur[akhir].length());
            System.out.println("Jalur terpendek : " + String.join(" -> ", jalur[akhir].split("")));
        }
    }
}
