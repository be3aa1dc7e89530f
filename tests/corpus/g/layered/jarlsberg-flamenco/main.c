#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "csr.h"

/* Solves every maze on stdin until end of file. */
int main(void)
{
    int w, h, d, count = 0;
    while (scanf("%d%d%d", &w, &h, &d) == 3) {
        char *map = calloc(w * h * d + 1, 1), *moves = calloc(w * h * d + 1, 1);
        struct csr g;
        for (int i = 0; i < w * h * d; i++)
            if (scanf(" %c", &map[i]) != 1)
                return 1;
        csr_build(&g, map, w, h, d);
        int len = csr_route(&g, strchr(map, 'S') - map, strchr(map, 'E') - map, moves);
        printf("maze=%d cells=%d arcs=%d ", ++count, g.n, g.first[g.n]);
        if (len < 0)
            printf("status=NO_PATH\n");
        else
            printf("status=SOLVED steps=%d path=%s\n", len, moves);
        fflush(stdout);
        csr_free(&g);
        free(map);
        free(moves);
    }
    return 0;
}
