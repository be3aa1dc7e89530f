/* 迷路の課題（再帰版）。同じフォルダの meiro.dat を読みます。よろしくお願いします。 */
#include <stdio.h>
#include <stdlib.h>

struct kouho { int gyou, retsu; struct kouho *tsugi; };

char meiro[80][81];
int tate, yoko, goal_g, goal_r, tesuu;

int yomikomi(void)
{
    FILE *fp = fopen("meiro.dat", "r");
    int ch, g = -1, r = 0;
    if (fp == NULL || fscanf(fp, "%d %d", &tate, &yoko) != 2 || tate > 80 || yoko > 80) return 0;
    for (int i = 0; i < tate; i++) sprintf(meiro[i], "%*s", yoko, "");
    while ((ch = fgetc(fp)) != EOF) {
        if (ch == '\n') { g++; r = 0; }
        else if (ch != '\r' && g >= 0 && g < tate && r < yoko) meiro[g][r++] = ch;
    }
    fclose(fp);
    return 1;
}

void hyouji(const char *midashi)
{
    printf("■%s\n", midashi);
    for (int g = 0; g < tate; g++) printf("「%s」\n", meiro[g]);
}

void sagasu(char m[][81], char moji, int *g, int *r)
{
    for (int i = 0; i < tate; i++)
        for (int j = 0; j < yoko; j++)
            if (m[i][j] == moji) { *g = i; *r = j; return; }
}

struct kouho *tsunagu(int g, int r, struct kouho *nokori)
{
    if (g < 0 || r < 0 || g >= tate || r >= yoko) return nokori;
    if (meiro[g][r] != ' ' && meiro[g][r] != 't') return nokori;
    struct kouho *k = malloc(sizeof(struct kouho));
    k->gyou = g; k->retsu = r; k->tsugi = nokori;
    return k;
}

int susumu(int g, int r)
{
    struct kouho *list, *k;
    int seikou = 0;
    printf("%d手目：(%d,%d) に進みます。", ++tesuu, g, r);
    if (g == goal_g && r == goal_r) { printf("ゴールです！\n"); return 1; }
    if (meiro[g][r] == ' ') meiro[g][r] = '.';
    list = tsunagu(g - 1, r, tsunagu(g, r + 1, tsunagu(g + 1, r, tsunagu(g, r - 1, NULL))));
    printf("候補＝%s", list ? "" : "なし");
    for (k = list; k; k = k->tsugi) printf("(%d,%d)", k->gyou, k->retsu);
    printf("\n");
    while ((k = list) != NULL) {
        if (!seikou && meiro[k->gyou][k->retsu] != 'x') {
            seikou = susumu(k->gyou, k->retsu);
            if (!seikou) printf("　行き止まりなので (%d,%d) に戻ります。\n", g, r);
        }
        list = k->tsugi;
        free(k);
    }
    if (!seikou && meiro[g][r] == '.') meiro[g][r] = 'x';
    return seikou;
}

int main(void)
{
    int g = 0, r = 0;
    if (!yomikomi()) { printf("meiro.dat が読めません。\n"); return 1; }
    hyouji("問題");
    sagasu(meiro, 's', &g, &r);
    sagasu(meiro, 't', &goal_g, &goal_r);
    if (!susumu(g, r)) printf("残念ながら、解はありません。\n");
    hyouji("結果");
    printf("お疲れさまでした。\n");
    return 0;
}
