/* Tugas Struktur Data: labirin bertingkat */
#include <stdio.h>
#include <string.h>
#define MAKS 40000

struct simpul { int jumlah, tujuan[6], arah[6]; } graf[MAKS];
const char *NAMA[] = {"Utara", "Selatan", "Timur", "Barat", "Naik", "Turun"};
char peta[MAKS];
int asal[MAKS], lewat[MAKS], antre[MAKS], hasil[MAKS];

void sambung(int a, int b, int k) {
    if (peta[b] == 'X') return;
    graf[a].tujuan[graf[a].jumlah] = b;
    graf[a].arah[graf[a].jumlah++] = k;
}

int main(void) {
    int l, t, d, i, j, n, mulai, akhir, ekor = 0, langkah = 0;
    printf("Lebar  : "); scanf("%d", &l);
    printf("Tinggi : "); scanf("%d", &t);
    printf("Lantai : "); scanf("%d", &d);
    puts("Masukkan peta:");
    n = l * t * d;
    for (i = 0; i < n; i++) scanf(" %c", &peta[i]);
    mulai = strchr(peta, 'S') - peta;
    akhir = strchr(peta, 'E') - peta;
    for (i = 0; i < n; i++) {
        asal[i] = -1;
        if (i / l % t > 0) sambung(i, i - l, 0);
        if (i / l % t < t - 1) sambung(i, i + l, 1);
        if (i + 1 < n) sambung(i, i + 1, 2);
        if (i - 1 >= 0) sambung(i, i - 1, 3);
        if (i - l * t >= 0) sambung(i, i - l * t, 4);
        if (i + l * t < n) sambung(i, i + l * t, 5);
    }
    antre[ekor++] = asal[mulai] = mulai;
    for (i = 0; i < ekor; i++) {
        struct simpul *s = &graf[antre[i]];
        for (j = 0; j < s->jumlah; j++) {
            int v = s->tujuan[j];
            if (asal[v] != -1) continue;
            asal[v] = antre[i];
            lewat[v] = s->arah[j];
            antre[ekor++] = v;
        }
    }
    if (asal[akhir] == -1) { puts("Tidak ada jalan keluar."); return 0; }
    for (i = akhir; i != mulai; i = asal[i]) hasil[langkah++] = lewat[i];
    printf("Jumlah langkah: %d\nRute: ", langkah);
    while (langkah--) printf("%s%s", NAMA[hasil[langkah]], langkah ? " - " : "\n");
    return 0;
}
