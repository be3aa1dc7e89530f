#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct V { struct V *out[6], *prev; char tile, move; int cost; } V;

static char *next_line(void) {
    static char buf[1024];
    do {
        if (!fgets(buf, sizeof buf, stdin)) exit(0);
        buf[strcspn(buf, "\r\n")] = 0;
    } while (!buf[0]);
    return buf;
}

static int number(const char *label) {
    printf("%s >> ", label);
    fflush(stdout);
    return atoi(next_line());
}

static void trace(V *v) {
    if (!v->prev) return;
    trace(v->prev);
    printf(" -> %c", v->move);
}

int main(void) {
    puts("/--------------------\\\n|   ESCAPE PLANNER   |\n\\--------------------/");
    int w = number("width"), h = number("height"), d = number("depth");
    int n = w * h * d, edges = 0, size = 0;
    V *g = calloc(n, sizeof(V)), **work = malloc(n * sizeof(V *)), *goal = NULL;
    printf("%d rows >>\n", h * d);
    for (int r = 0; r < h * d; r++) {
        char *s = next_line();
        for (int x = 0; x < w; x++) {
            V *v = g + r * w + x;
            v->tile = s[x];
            if (s[x] == 'X') continue;
            if (s[x] == 'S') work[size++] = v;
            if (s[x] == 'E') goal = v;
            V *near[3] = {x ? v - 1 : NULL, r % h ? v - w : NULL, r >= h ? v - w * h : NULL};
            for (int k = 0; k < 3; k++)
                if (near[k] && near[k]->tile != 'X') { v->out[k] = near[k]; near[k]->out[k + 3] = v; edges++; }
        }
    }
    printf("Graph ready: %d squares, %d edges.\n", n, edges);
    for (int i = 0; i < size; i++)
        for (int k = 0; k < 6; k++) {
            V *u = work[i]->out[k];
            if (!u || u->prev || u->tile == 'S') continue;
            u->prev = work[i];
            u->move = "WNUESD"[k];
            u->cost = work[i]->cost + 1;
            work[size++] = u;
        }
    if (goal->prev) {
        printf("START");
        trace(goal);
        printf(" -> EXIT\nEscaped in %d moves.\n", goal->cost);
    } else puts("Dead end: no escape is possible.");
    free(g); free(work);
    return 0;
}
