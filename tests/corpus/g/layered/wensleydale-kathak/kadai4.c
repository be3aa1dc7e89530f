/* 課題4 立体迷路の最短経路（隣接リスト、リングバッファ） */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 50000
#define INF 999999
enum { KITA, MINAMI, NISHI, HIGASHI, UE, SHITA, HOUKOU };

static const char *namae[HOUKOU] = {"北", "南", "西", "東", "上", "下"};
static int rinsetsu[MAX][HOUKOU], kyori[MAX], ring[MAX];
static char masu[MAX + 1];

static int yomu(const char *msg)
{
    char buf[64];
    int n;
    printf("%sを入力してください: ", msg);
    while (fgets(buf, sizeof buf, stdin))
        if (sscanf(buf, "%d", &n) == 1) return n;
    exit(1);
}

int main(void)
{
    int w, h, d, n = 0, i, k, v, atama = 0, shippo = 0;
    char buf[1024];
    w = yomu("幅");
    h = yomu("高さ");
    d = yomu("階数");
    puts("迷路を入力してください");
    while (n < w * h * d && fgets(buf, sizeof buf, stdin)) {
        if ((int)strspn(buf, "XOSE") != w) continue; /* 空行は無視 */
        memcpy(masu + n, buf, w);
        n += w;
    }
    for (i = 0; i < n; i++) {
        int *r = rinsetsu[i];
        r[KITA] = i / w % h > 0 ? i - w : -1;
        r[MINAMI] = i / w % h < h - 1 ? i + w : -1;
        r[NISHI] = i % w > 0 ? i - 1 : -1;
        r[HIGASHI] = i % w < w - 1 ? i + 1 : -1;
        r[UE] = i >= w * h ? i - w * h : -1;
        r[SHITA] = i + w * h < n ? i + w * h : -1;
        for (k = 0; k < HOUKOU; k++)
            if (r[k] >= 0 && (masu[i] == 'X' || masu[r[k]] == 'X')) r[k] = -1;
        kyori[i] = masu[i] == 'E' ? 0 : INF;
        if (kyori[i] == 0) ring[shippo++] = i;
    }
    for (; atama != shippo; atama = (atama + 1) % MAX)
        for (k = 0; k < HOUKOU; k++) {
            v = rinsetsu[ring[atama]][k];
            if (v < 0 || kyori[v] != INF) continue;
            kyori[v] = kyori[ring[atama]] + 1;
            ring[shippo] = v;
            shippo = (shippo + 1) % MAX;
        }
    v = (int)(strchr(masu, 'S') - masu);
    if (kyori[v] == INF) {
        puts("出口にたどり着けません。");
        return 0;
    }
    printf("最短手数は%d歩です。\nスタート", kyori[v]);
    while (kyori[v] > 0) {
        for (k = 0; rinsetsu[v][k] < 0 || kyori[rinsetsu[v][k]] >= kyori[v]; k++) {}
        printf("→%s", namae[k]);
        v = rinsetsu[v][k];
    }
    puts("→ゴール");
    return 0;
}
