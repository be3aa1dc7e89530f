#include <stdio.h>
#include <stdlib.h>
#include "queue.h"

#define M(a,b) mat[(size_t)(a)*n+(b)]

int main(void)
{
    int w, h, d, n, i, j, s = 0, e = 0, len = 0, ch;
    char *cell, *mat, *moves;
    int *from;

    puts("MAZE PATHFINDER v1.2");
    printf("width = "); scanf("%d", &w);
    printf("height = "); scanf("%d", &h);
    printf("depth = "); scanf("%d", &d);
    puts("maze =");
    n = w * h * d;
    cell = malloc(n); moves = malloc(n);
    mat = calloc(n, n);
    from = malloc(n * sizeof(int));
    for (i = 0; i < n && (ch = getchar()) != EOF; ) {
        if (ch < 'A') continue;   /* newlines etc */
        if (ch == 'S') s = i;
        if (ch == 'E') e = i;
        from[i] = -1;
        cell[i++] = ch != 'X';
    }
    for (i = 0; i < n; i++) {
        if (!cell[i]) continue;
        j = i + 1;     if (j % w != 0 && cell[j]) { M(i,j) = 'E'; M(j,i) = 'W'; }
        j = i + w;     if (j / w % h != 0 && cell[j]) { M(i,j) = 'S'; M(j,i) = 'N'; }
        j = i + w * h; if (j < n && cell[j]) { M(i,j) = 'D'; M(j,i) = 'U'; }
    }
    q_init(n);
    q_put(s);
    from[s] = s;
    while (!q_empty()) {
        i = q_get();
        for (j = 0; j < n; j++)
            if (M(i,j) && from[j] < 0) { from[j] = i; q_put(j); }
    }
    if (from[e] < 0) {
        puts("RESULT: NO PATH");
        return 0;
    }
    for (i = e; i != s; i = from[i]) moves[len++] = M(from[i], i);
    printf("RESULT: SHORTEST PATH HAS %d STEPS\n", len);
    while (len--) printf("%c%s", moves[len], len ? "," : "\n");
    return 0;
}
