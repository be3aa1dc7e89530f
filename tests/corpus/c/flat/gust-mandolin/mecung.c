// Bai tap lon: tim duong trong me cung (co doc file de lay diem cong)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Nut { int h, c; struct Nut *tiep; } Nut;
typedef struct { Nut *dau, *cuoi; } DanhSach;
typedef struct { int h[3600], c[3600]; DanhSach ds[3600]; int dinh; } NganXep;

char a[60][60];
int soHang, soCot;
NganXep nx;

void xuat() {
    for (int i = 0; i < soHang; i++) {
        for (int j = 0; j < soCot; j++) printf("%2c", a[i][j]);
        printf("\n");
    }
}

void timST(char b[][60], int *sh, int *sc, int *th, int *tc) {
    for (int i = 0; i < soHang; i++)
        for (int j = 0; j < soCot; j++) {
            if (b[i][j] == 's') { *sh = i; *sc = j; break; }
            if (b[i][j] == 't') { *th = i; *tc = j; break; }
        }
}

void themCuoi(DanhSach *l, int h, int c) {
    if (h < 0 || h >= soHang || c < 0 || c >= soCot || strchr("#.xs", a[h][c])) return;
    Nut *p = (Nut *)malloc(sizeof(Nut));
    p->h = h; p->c = c; p->tiep = NULL;
    if (l->dau == NULL) l->dau = p; else l->cuoi->tiep = p;
    l->cuoi = p;
    printf(" (%d,%d)", h, c);
}

void push(int h, int c) {
    int k = ++nx.dinh;
    nx.h[k] = h; nx.c[k] = c; nx.ds[k].dau = NULL;
    if (k > 1) a[h][c] = '.';
    printf("=> Di den o (%d,%d). Cac o ke:", h, c);
    themCuoi(&nx.ds[k], h - 1, c);
    themCuoi(&nx.ds[k], h, c + 1);
    themCuoi(&nx.ds[k], h + 1, c);
    themCuoi(&nx.ds[k], h, c - 1);
    printf("\n");
}

int main() {
    char ten[260], dong[260];
    int sh = 0, sc = 0, th = 0, tc = 0;
    printf("Moi ban nhap ten file: ");
    if (scanf("%259s", ten) != 1) return 1;
    FILE *f = fopen(ten, "r");
    if (f == NULL) { printf("Khong mo duoc file!\n"); return 1; }
    fgets(dong, 260, f);
    sscanf(dong, "%d %d", &soHang, &soCot);
    memset(a, ' ', sizeof(a));
    for (int i = 0; i < soHang && fgets(dong, 260, f); i++)
        for (int j = 0; j < soCot && dong[j] >= ' '; j++) a[i][j] = dong[j];
    fclose(f);
    printf("\n----- DE BAI -----\n");
    xuat();
    timST(a, &sh, &sc, &th, &tc);
    printf("Xuat phat (%d,%d), dich (%d,%d)\n", sh, sc, th, tc);
    push(sh, sc);
    while (nx.dinh > 0) {
        int k = nx.dinh;
        Nut *p = nx.ds[k].dau;
        if (p == NULL) {
            if (k > 1) {
                a[nx.h[k]][nx.c[k]] = 'x';
                printf("<= Het duong, quay lui ve (%d,%d)\n", nx.h[k - 1], nx.c[k - 1]);
            }
            nx.dinh--;
        } else {
            nx.ds[k].dau = p->tiep;
            if (p->h == th && p->c == tc) { printf("=> Da den dich (%d,%d)!\n", th, tc); break; }
            push(p->h, p->c);
            free(p);
        }
    }
    if (nx.dinh == 0) printf("Khong co duong di.\n");
    printf("----- KET QUA -----\n");
    xuat();
    return 0;
}
