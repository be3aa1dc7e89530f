/* Giai me cung bang DFS */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char DE[][52][52] = {
    {"#s##", "# ##", "# ##", "###t"},
    {"#s##", "# # ", "t   ", "# # "},
    {"s#     ", " ## ## ", " ## ###", "       ", "### ###", "  #   #", "#   #  ", "t # ## "},
};

typedef struct Nut { int h, c; struct Nut *tiep; } Nut;
typedef struct { Nut *o[2704]; int n; } NganXep; /* moi phan tu: o dang tham -> cac nuoc di */

char a[52][52];
int H, C;

Nut *taoNut(int h, int c) {
    Nut *p = malloc(sizeof(Nut));
    p->h = h; p->c = c; p->tiep = NULL;
    return p;
}

void in(const char *ten) {
    printf("%s:\n", ten);
    for (int i = 0; i < H; i++) printf("    %s\n", a[i]);
}

void tim(char m[][52], char k, int *h, int *c) {
    for (int i = 0; i < H; i++)
        for (int j = 0; j < C; j++)
            if (m[i][j] == k) { *h = i; *c = j; }
}

void tham(NganXep *s, int h, int c) {
    int ke[4][2] = {{h - 1, c}, {h, c + 1}, {h + 1, c}, {h, c - 1}};
    Nut *cuoi = s->o[s->n++] = taoNut(h, c);
    printf("Thăm ô (%d,%d) ==> [", h, c);
    for (int i = 0; i < 4; i++) {
        int x = ke[i][0], y = ke[i][1];
        if (x < 0 || y < 0 || x >= H || y >= C || (a[x][y] != ' ' && a[x][y] != 't')) continue;
        cuoi->tiep = taoNut(x, y);
        cuoi = cuoi->tiep;
        printf("(%d,%d)", x, y);
    }
    puts("]");
}

void giai(int so) {
    static NganXep s;
    int sh = 0, sc = 0, th = 0, tc = 0;
    memcpy(a, DE[so], sizeof a);
    for (H = 0; H < 52 && a[H][0]; H++) {}
    C = strlen(a[0]);
    in("Đề bài");
    tim(a, 's', &sh, &sc);
    tim(a, 't', &th, &tc);
    s.n = 0;
    tham(&s, sh, sc);
    while (1) {
        Nut *o = s.o[s.n - 1], *di = o->tiep;
        if (di) {
            int h = di->h, c = di->c;
            o->tiep = di->tiep;
            free(di);
            if (h == th && c == tc) { printf("Đã tới đích (%d,%d)!\n", h, c); break; }
            a[h][c] = '.';
            tham(&s, h, c);
        } else {
            if (--s.n == 0) { puts("Không có đường đi."); break; }
            a[o->h][o->c] = 'x';
            free(o);
            printf("Quay lui về (%d,%d)\n", s.o[s.n - 1]->h, s.o[s.n - 1]->c);
        }
    }
    in("Kết quả");
}

int main(void) {
    int tong = sizeof DE / sizeof DE[0], so;
    char tiep = 'y';
    while (tiep == 'y' || tiep == 'Y') {
        printf("Chọn mê cung (1-%d): ", tong);
        if (scanf("%d", &so) != 1) break;
        if (so < 1 || so > tong) continue;
        giai(so - 1);
        printf("Tiếp tục? (y/n): ");
        if (scanf(" %c", &tiep) != 1) break;
    }
    return 0;
}
