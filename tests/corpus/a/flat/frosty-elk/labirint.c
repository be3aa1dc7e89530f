#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX 100

typedef struct Hod { int i, j; struct Hod *sled; } Hod;
typedef struct { int i, j; Hod *hody; } Kletka;

char pole[MAX][MAX + 1];
int n, m, vershina = -1;
Kletka stek[MAX * MAX];

int zagruzit(const char *imya) {
    char s[512];
    FILE *f = fopen(imya, "r");
    if (!f || !fgets(s, sizeof s, f) || sscanf(s, "%d%d", &n, &m) != 2 || n > MAX || m > MAX) return 0;
    for (int i = 0; i < n; i++) {
        if (!fgets(s, sizeof s, f)) s[0] = 0;
        s[strcspn(s, "\r\n")] = 0;
        snprintf(pole[i], MAX + 1, "%-*.*s", m, m, s);
    }
    fclose(f);
    return 1;
}

void pechat(const char *zagolovok) {
    printf("\n%s\n", zagolovok);
    for (int i = 0; i < n; i++) printf("%2d| %s\n", i, pole[i]);
    puts("");
}

void naiti(char p[][MAX + 1], char bukva, int *pi, int *pj) {
    for (int i = 0; i < n; i++) {
        char *q = strchr(p[i], bukva);
        if (q) { *pi = i; *pj = q - p[i]; }
    }
}

void shag(int i, int j) {
    int di[] = {0, 1, 0, -1}, dj[] = {-1, 0, 1, 0}; /* вставка в начало, поэтому порядок обратный */
    Hod *spisok = NULL;
    for (int k = 0; k < 4; k++) {
        int a = i + di[k], b = j + dj[k];
        if (a < 0 || b < 0 || a >= n || b >= m || strchr("#.xs", pole[a][b])) continue;
        Hod *h = malloc(sizeof(Hod));
        *h = (Hod){a, b, spisok};
        spisok = h;
    }
    stek[++vershina] = (Kletka){i, j, spisok};
    printf("Шаг в (%d; %d). Ходы:", i, j);
    for (Hod *h = spisok; h; h = h->sled) printf(" (%d; %d)", h->i, h->j);
    puts(spisok ? "" : " нет");
}

int main(void) {
    char imya[512];
    int si = 0, sj = 0, ti = 0, tj = 0;
    printf("Введите имя файла: ");
    if (scanf(" %511[^\r\n]", imya) != 1 || !zagruzit(imya)) { puts("Ошибка чтения файла"); return 1; }
    pechat("Исходный лабиринт");
    naiti(pole, 's', &si, &sj);
    naiti(pole, 't', &ti, &tj);
    shag(si, sj);
    for (;;) {
        Kletka *k = &stek[vershina];
        if (k->hody) {
            Hod h = *k->hody;
            free(k->hody);
            k->hody = h.sled;
            if (h.i == ti && h.j == tj) { printf("Цель (%d; %d) достигнута!\n", ti, tj); break; }
            pole[h.i][h.j] = '.';
            shag(h.i, h.j);
        } else if (vershina == 0) {
            puts("Решения нет.");
            break;
        } else {
            pole[k->i][k->j] = 'x';
            vershina--;
            printf("Тупик, возврат в (%d; %d)\n", stek[vershina].i, stek[vershina].j);
        }
    }
    pechat("Итог");
    return 0;
}
