#include <stdio.h>

/* my first C program with more than one function */
int table[40000][7];   /* neighbours of each node, the list stops at 0 */
char how[40000][7];
char stuff[40000];
int dad[40000], line[40000], been[40000];
char took[40000], backwards[40000];

void put(int a, int b, char c)
{
    int i = 0;
    if (stuff[a] == 'X') return;
    if (stuff[b] == 'X') return;
    while (table[a][i] != 0) i++;
    table[a][i] = b;
    how[a][i] = c;
}

int main()
{
    int w, h, d, i, j, s = 0, e = 0, front = 0, back = 0, steps = 0, option = 0;
    printf("Plz type W: "); scanf("%d", &w);
    printf("Plz type H: "); scanf("%d", &h);
    printf("Plz type D: "); scanf("%d", &d);
    printf("Plz type maze (capital letters only!!)\n");
    for (i = 0; i < w * h * d; i++) {
        scanf(" %c", &stuff[i]);
        if (stuff[i] == 'S') s = i;
        if (stuff[i] == 'E') e = i;
    }
    for (i = 0; i < w * h * d; i++) {
        if (i % w != w - 1) { put(i, i + 1, 'E'); put(i + 1, i, 'W'); }
        if ((i / w) % h != h - 1) { put(i, i + w, 'S'); put(i + w, i, 'N'); }
        if (i / (w * h) != d - 1) { put(i, i + w * h, 'D'); put(i + w * h, i, 'U'); }
    }
    line[back++] = s;
    been[s] = 1;
    while (front != back) {
        i = line[front++];
        for (j = 0; table[i][j] != 0; j++) {
            if (been[table[i][j]] == 0) {
                been[table[i][j]] = 1;
                dad[table[i][j]] = i;
                took[table[i][j]] = how[i][j];
                line[back++] = table[i][j];
            }
        }
    }
    if (been[e] == 1)
        for (i = e; i != s; i = dad[i]) backwards[steps++] = took[i];
    while (option != 9) {
        printf("\nwhat now?  1 = show me the maze again   2 = show me the best path   9 = stop\n");
        if (scanf("%d", &option) != 1) option = 9;
        if (option == 1)
            for (i = 0; i < h * d; i++) printf("%.*s\n", w, &stuff[i * w]);
        if (option == 2 && been[e] == 0) printf("There isnt any path, i checked\n");
        if (option == 2 && been[e] == 1) {
            printf("Here u go: ");
            for (i = steps - 1; i >= 0; i--) printf("%c ", backwards[i]);
            printf("\n(thats %d steps btw)\n", steps);
        }
    }
    printf("see ya\n");
    return 0;
}
