/* Лабораторная работа №2. Поиск в глубину */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *variant1[] = {"s   #", " ## #", " #   ", "## #t", NULL};
static const char *variant2[] = {" s#t", "  ##", "#   ", NULL};

typedef struct Uzel { int str, stb; struct Uzel *sled, *hody; } Uzel;
static char pole[64][64];
static int n, m;

static void polozhit(Uzel **spisok, Uzel *u) { u->sled = *spisok; *spisok = u; }
static Uzel *snyat(Uzel **spisok) { Uzel *u = *spisok; *spisok = u->sled; return u; }

static Uzel *uzel(int str, int stb) {
    Uzel *u = calloc(1, sizeof *u);
    u->str = str;
    u->stb = stb;
    return u;
}

static void pechat(const char *zagolovok) {
    puts(zagolovok);
    for (int i = 0; i < n; i++) printf("%02d) %s\n", i, pole[i]);
}

static void voyti(Uzel **stek, Uzel *u) {
    for (int k = 3; k >= 0; k--) { /* 0 вверх, 1 вправо, 2 вниз, 3 влево */
        int i = u->str + (k == 2) - (k == 0), j = u->stb + (k == 1) - (k == 3);
        if (i >= 0 && i < n && j >= 0 && j < m && strchr(" t", pole[i][j])) polozhit(&u->hody, uzel(i, j));
    }
    polozhit(stek, u);
    printf("Клетка (%d; %d). Ходы:", u->str, u->stb);
    for (Uzel *h = u->hody; h; h = h->sled) printf(" (%d; %d)", h->str, h->stb);
    puts(u->hody ? "" : " нет");
}

static void reshit(int nomer, const char **dano) {
    Uzel *stek = NULL, *start = NULL;
    for (n = 0; dano[n]; n++) {
        const char *s = strchr(dano[n], 's');
        strcpy(pole[n], dano[n]);
        if (s) start = uzel(n, s - dano[n]);
    }
    m = strlen(dano[0]);
    printf("Задача №%d\n", nomer);
    pechat("Дано:");
    puts("Решение:");
    voyti(&stek, start);
    while (stek) {
        Uzel *u = stek->hody ? snyat(&stek->hody) : NULL;
        if (!u) {
            u = snyat(&stek);
            if (stek) {
                pole[u->str][u->stb] = 'x';
                printf("Тупик, возврат в (%d; %d)\n", stek->str, stek->stb);
            }
            free(u);
        } else if (pole[u->str][u->stb] == 't') {
            printf("Клетка (%d; %d). Это цель.\n", u->str, u->stb);
            free(u);
            break;
        } else {
            pole[u->str][u->stb] = '.';
            voyti(&stek, u);
        }
    }
    pechat(stek ? "Ответ: путь найден." : "Ответ: решений нет.");
    puts("");
    for (; stek; free(snyat(&stek)))
        while (stek->hody) free(snyat(&stek->hody));
}

int main(void) {
    reshit(1, variant1);
    reshit(2, variant2);
    return 0;
}
