/* Лабораторная работа 2. Обход лабиринта в глубину. Данные вводятся с клавиатуры. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct hod { int k; struct hod *sled; };
struct kadr { int k; struct hod *spisok; };

/* поле окружено рамкой из стен, поэтому границы проверять не нужно */
char *pole;
int n, m, w;
#define KOORD(k) (k) / w - 1, (k) % w - 1

void pechat(void)
{
    for (int i = 1; i <= n; i++)
        printf("%3d) %.*s\n", i - 1, m, pole + i * w + 1);
}

void najti(const char *p, int *s, int *t)
{
    *s = strchr(p, 's') - p;
    *t = strchr(p, 't') - p;
}

struct kadr novyj(int k)
{
    struct kadr r = { k, NULL };
    int sosed[4] = { k - 1, k + w, k + 1, k - w };
    for (int i = 0; i < 4; i++)
        if (pole[sosed[i]] == ' ' || pole[sosed[i]] == 't') {
            struct hod *h = malloc(sizeof *h);
            h->k = sosed[i];
            h->sled = r.spisok;
            r.spisok = h;
        }
    printf("ВПЕРЁД  %d;%d   варианты:", KOORD(k));
    for (struct hod *h = r.spisok; h; h = h->sled)
        printf(" %d;%d", KOORD(h->k));
    puts(r.spisok ? "" : " нет");
    return r;
}

int main(void)
{
    char buf[1024];
    int s, t, v = 0;
    printf("Введите число строк и столбцов, затем сам лабиринт:\n");
    if (!fgets(buf, sizeof buf, stdin) || sscanf(buf, "%d%d", &n, &m) != 2)
        return puts("Ошибка ввода"), 1;
    w = m + 2;
    pole = memset(calloc((n + 2) * w + 1, 1), '#', (n + 2) * w);
    for (int i = 1; i <= n; i++) {
        int dl = fgets(buf, sizeof buf, stdin) ? (int)strcspn(buf, "\r\n") : 0;
        for (int j = 0; j < m; j++)
            pole[i * w + j + 1] = j < dl ? buf[j] : ' ';
    }
    puts("Дано:");
    pechat();
    najti(pole, &s, &t);
    struct kadr *stek = malloc(n * m * sizeof *stek);
    puts("Ход решения:");
    stek[0] = novyj(s);
    while (v >= 0) {
        struct hod *h = stek[v].spisok;
        if (!h) {
            if (v > 0) {
                pole[stek[v].k] = 'x';
                printf("НАЗАД   %d;%d\n", KOORD(stek[v - 1].k));
            }
            v--;
            continue;
        }
        int k = h->k;
        stek[v].spisok = h->sled;
        free(h);
        if (k == t) {
            printf("ФИНИШ   %d;%d\n", KOORD(k));
            break;
        }
        if (pole[k] == ' ') {
            pole[k] = '.';
            stek[++v] = novyj(k);
        }
    }
    printf("Ответ: %s\n", v < 0 ? "пути не существует" : "путь найден");
    pechat();
    return 0;
}
