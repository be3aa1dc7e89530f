/* 迷路ソルバー（深さ優先探索） */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int h, w; char c[50][51]; } Meiro;
typedef struct Te { int y, x; struct Te *tsugi; } Te;
typedef struct Waku { int y, x; Te *te; struct Waku *shita; } Waku;

static Meiro mondai[] = {
    {4, 4, {"#s##", "#   ", "# ##", "#t##"}},
    {4, 4, {"#s##", "# ##", "# ##", "###t"}},
    {3, 7, {"t  #   ", "## # # ", "     s "}},
};

static void hyouji(const char *midashi, const Meiro *m) {
    printf("■ %s\n", midashi);
    for (int y = 0; y < m->h; y++) printf("%2d %s\n", y, m->c[y]);
}

static void sagasu(const Meiro *m, char moji, int *y, int *x) {
    for (int i = 0; i < m->h; i++)
        for (int j = 0; j < m->w; j++)
            if (m->c[i][j] == moji) { *y = i; *x = j; }
}

static Waku *push(Waku *ue, const Meiro *m, int y, int x) {
    const int d[5] = {-1, 0, 1, 0, -1};
    Waku *w = malloc(sizeof *w);
    Te **o = &w->te;
    *w = (Waku){y, x, NULL, ue};
    printf("%d行%d列 に進む　候補:", y, x);
    for (int k = 0; k < 4; k++) {
        int i = y + d[k], j = x + d[k + 1];
        if (i < 0 || j < 0 || i >= m->h || j >= m->w || !strchr(" t", m->c[i][j])) continue;
        *o = malloc(sizeof(Te));
        **o = (Te){i, j, NULL};
        o = &(*o)->tsugi;
        printf(" %d行%d列", i, j);
    }
    puts(w->te ? "" : " なし");
    return w;
}

static Waku *pop(Waku *ue) { Waku *s = ue->shita; free(ue); return s; }

static void toku(Meiro *m) {
    int sy = 0, sx = 0, ty = 0, tx = 0;
    sagasu(m, 's', &sy, &sx);
    sagasu(m, 't', &ty, &tx);
    Waku *ue = push(NULL, m, sy, sx);
    while (ue) {
        if (ue->te) {
            Te t = *ue->te;
            free(ue->te);
            ue->te = t.tsugi;
            if (t.y == ty && t.x == tx) { printf("%d行%d列 ゴール！ (^o^)/\n", ty, tx); return; }
            if (m->c[t.y][t.x] != ' ') continue;
            m->c[t.y][t.x] = '.';
            ue = push(ue, m, t.y, t.x);
        } else {
            if (ue->shita) m->c[ue->y][ue->x] = 'x';
            if ((ue = pop(ue))) printf("行き止まり → %d行%d列 に戻る\n", ue->y, ue->x);
        }
    }
    puts("解なし (T_T)");
}

int main(void) {
    int n, kazu = sizeof mondai / sizeof mondai[0];
    for (;;) {
        printf("迷路の番号を入力してください (1-%d, 0で終了) > ", kazu);
        if (scanf("%d", &n) != 1 || n == 0) return 0;
        if (n < 1 || n > kazu) continue;
        Meiro m = mondai[n - 1];
        putchar('\n');
        hyouji("問題", &m);
        toku(&m);
        hyouji("結果", &m);
    }
}
