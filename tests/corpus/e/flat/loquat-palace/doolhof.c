/* Doolhof - opdracht 2.  Gebruik: ./doolhof bestand */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct zet { int r, k; struct zet *volgende; } Zet;
typedef struct { int r, k; Zet *kop, *staart; } Plek;
typedef struct { Plek *data; int aantal, max; } Stapel;

char veld[80][80];
int rijen, kolommen;

void voeg_toe(Plek *p, int r, int k)
{
    if (r < 0 || k < 0 || r >= rijen || k >= kolommen) return;
    if (veld[r][k] != ' ' && veld[r][k] != 't') return;
    Zet *z = malloc(sizeof(Zet));
    *z = (Zet){r, k, NULL};
    if (p->kop) p->staart->volgende = z; else p->kop = z;
    p->staart = z;
    printf(" [%d,%d]", r, k);
}

void push(Stapel *s, int r, int k)
{
    if (s->aantal == s->max) {
        printf("Fout: stapel is vol\n");
        exit(1);
    }
    Plek *p = &s->data[s->aantal++];
    *p = (Plek){r, k, NULL, NULL};
    printf("naar  [%d,%d]  opties:", r, k);
    voeg_toe(p, r - 1, k);
    voeg_toe(p, r, k + 1);
    voeg_toe(p, r + 1, k);
    voeg_toe(p, r, k - 1);
    printf(p->kop ? "\n" : " geen\n");
}

void teken(const char *kop)
{
    printf("\n%s\n%.*s\n", kop, (int)strlen(kop), "--------------------");
    for (int r = 0; r < rijen; r++) printf("%3d: %s\n", r, veld[r]);
    printf("\n");
}

int main(int argc, char *argv[])
{
    char regel[200];
    int r = 0, k = 0;
    FILE *f = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!f || !fgets(regel, 200, f)) { printf("Gebruik: %s bestand\n", argv[0]); return 1; }
    sscanf(regel, "%d %d", &rijen, &kolommen);
    for (int i = 0; i < rijen; i++) {
        if (!fgets(regel, 200, f)) regel[0] = 0;
        regel[strcspn(regel, "\r\n")] = 0;
        sprintf(veld[i], "%-*.*s", kolommen, kolommen, regel);
        if (strchr(regel, 's')) { r = i; k = strchr(regel, 's') - regel; }
    }
    fclose(f);
    teken("Opgave");
    Stapel s = {NULL, 0, rijen + kolommen};
    s.data = malloc(s.max * sizeof(Plek));
    push(&s, r, k);
    while (s.aantal > 0) {
        Plek *p = &s.data[s.aantal - 1];
        if (p->kop == NULL) {
            if (--s.aantal == 0) { printf("Helaas, geen oplossing.\n"); break; }
            veld[p->r][p->k] = 'x';
            printf("terug [%d,%d]\n", p[-1].r, p[-1].k);
            continue;
        }
        Zet *z = p->kop;
        r = z->r; k = z->k; p->kop = z->volgende;
        free(z);
        if (veld[r][k] == 't') { printf("naar  [%d,%d]  doel gevonden!\n", r, k); break; }
        veld[r][k] = '.';
        push(&s, r, k);
    }
    teken("Uitkomst");
    free(s.data);
    return 0;
}
