/* 課題4 立体迷路の最短経路 */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int jisu, saki[6], muki[6], kyori, mae, kita; char moji; } Chouten;
const char *namae[6] = {"北", "南", "西", "東", "上", "下"};
Chouten *g;

void hen(int a, int b, int m)
{
    if (g[a].moji == 'X' || g[b].moji == 'X') return;
    g[a].saki[g[a].jisu] = b; g[a].muki[g[a].jisu++] = m;
    g[b].saki[g[b].jisu] = a; g[b].muki[g[b].jisu++] = m + 1;
}

void hyouji(int v)
{
    if (g[v].kyori == 0) { printf("スタート"); return; }
    hyouji(g[v].mae);
    printf("、%s", namae[g[v].kita]);
}

int main(void)
{
    int w, h, d, n, i, j, s = 0, e = 0, atama = 0, shippo = 0, *q;
    printf("幅を入力してください＞"); scanf("%d", &w);
    printf("高さを入力してください＞"); scanf("%d", &h);
    printf("階数を入力してください＞"); scanf("%d", &d);
    printf("迷路を入力してください\n");
    n = w * h * d;
    g = calloc(n, sizeof *g);
    q = malloc(n * sizeof *q);
    for (i = 0; i < n; i++) {
        scanf(" %c", &g[i].moji);
        g[i].kyori = -1;
        if (g[i].moji == 'S') s = i;
        if (g[i].moji == 'E') e = i;
        if (i / w % h > 0) hen(i, i - w, 0);
        if (i % w > 0) hen(i, i - 1, 2);
        if (i >= w * h) hen(i, i - w * h, 4);
    }
    /* 幅優先探索 */
    g[s].kyori = 0;
    q[shippo++] = s;
    while (atama < shippo) {
        i = q[atama++];
        for (j = 0; j < g[i].jisu; j++) {
            Chouten *t = &g[g[i].saki[j]];
            if (t->kyori >= 0) continue;
            t->kyori = g[i].kyori + 1; t->mae = i; t->kita = g[i].muki[j];
            q[shippo++] = g[i].saki[j];
        }
    }
    if (g[e].kyori < 0) printf("【結果】ゴールへの経路はありません。\n");
    else {
        printf("【結果】最短%d歩です。\n【経路】", g[e].kyori);
        hyouji(e);
        printf("、ゴール\n");
    }
    free(g); free(q);
    return 0;
}
