// Tugas Struktur Data - labirin bertingkat
#include <stdio.h>

char peta[16][64][70];
int sudah[16][64][64];
struct Antri { int t, b, k, asal, arah, langkah; } antrian[16 * 64 * 64];
int lebar, tinggi, tingkat;
char *namaArah[] = {"Utara", "Timur", "Selatan", "Barat", "Naik", "Turun"};
int dt[] = {0, 0, 0, 0, -1, 1}, db[] = {-1, 0, 1, 0, 0, 0}, dk[] = {0, 1, 0, -1, 0, 0};

void masukan() {
    printf("Masukkan lebar   : "); scanf("%d", &lebar);
    printf("Masukkan tinggi  : "); scanf("%d", &tinggi);
    printf("Masukkan tingkat : "); scanf("%d", &tingkat);
    printf("Silakan ketik petanya ya kak :\n");
    for (int t = 0; t < tingkat; t++)
        for (int b = 0; b < tinggi; b++) scanf("%69s", peta[t][b]);
}

void cetak(int i) {
    if (i == 0) return;
    cetak(antrian[i].asal);
    printf("[%s]", namaArah[antrian[i].arah]);
}

void cari() {
    int jumlah = 1;
    for (int t = 0; t < tingkat; t++)
        for (int b = 0; b < tinggi; b++)
            for (int k = 0; k < lebar; k++) {
                sudah[t][b][k] = peta[t][b][k] == 'S';
                if (sudah[t][b][k]) antrian[0] = (struct Antri){t, b, k, 0, 0, 0};
            }
    for (int i = 0; i < jumlah; i++) {
        struct Antri s = antrian[i];
        if (peta[s.t][s.b][s.k] == 'E') {
            printf("Ketemu! Jumlah langkah : %d\nRute : ", s.langkah);
            cetak(i);
            printf("\n");
            return;
        }
        for (int a = 0; a < 6; a++) {
            int t = s.t + dt[a], b = s.b + db[a], k = s.k + dk[a];
            if (t < 0 || b < 0 || k < 0 || t >= tingkat || b >= tinggi || k >= lebar) continue;
            if (peta[t][b][k] == 'X' || sudah[t][b][k]) continue;
            sudah[t][b][k] = 1;
            antrian[jumlah++] = (struct Antri){t, b, k, i, a, s.langkah + 1};
        }
    }
    printf("Maaf, jalan keluar tidak ditemukan.\n");
}

int main() {
    char ulang;
    do {
        printf("=========================\n   PROGRAM LABIRIN 3D\n=========================\n");
        masukan();
        cari();
        printf("Ulangi program? (y/t) : ");
        ulang = 't';
        scanf(" %c", &ulang);
    } while (ulang == 'y' || ulang == 'Y');
    printf("Terima kasih\n");
    return 0;
}
