/* I run a cafe, so the answer comes out as a till receipt. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int count, to[6], way[6], dist, via; char kind; } Vertex;
static const char *ITEM[] = {"West", "East", "North", "South", "Up", "Down"};
static Vertex *v;

static void pair(int a, int b, int way) {
    if (v[a].kind == 'X' || v[b].kind == 'X') return;
    v[a].to[v[a].count] = b; v[a].way[v[a].count++] = way;
    v[b].to[v[b].count] = a; v[b].way[v[b].count++] = way + 1;
}

int main(void) {
    int w, h, d, s = 0, e = 0, tail = 1;
    printf("Your order please (width, height, depth): ");
    if (scanf("%d %d %d", &w, &h, &d) != 3) return 1;
    printf("And the maze to go with it:\n");
    v = calloc(w * h * d, sizeof *v);
    int *line = malloc(w * h * d * sizeof *line);
    for (int i = 0; i < w * h * d; i++) {
        scanf(" %c", &v[i].kind);
        v[i].dist = -1;
        if (v[i].kind == 'S') s = i;
        if (v[i].kind == 'E') e = i;
        if (i % w > 0) pair(i, i - 1, 0);
        if (i % (w * h) >= w) pair(i, i - w, 2);
        if (i >= w * h) pair(i, i - w * h, 4);
    }
    line[0] = e;
    v[e].dist = 0;
    for (int i = 0; i < tail; i++) {
        Vertex *p = &v[line[i]];
        for (int k = 0; k < p->count; k++) {
            Vertex *q = &v[p->to[k]];
            if (q->dist < 0) { q->dist = p->dist + 1; q->via = p->way[k] ^ 1; line[tail++] = p->to[k]; }
        }
    }
    puts("/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\\n     THE MAZE CAFE\n------------------------");
    if (v[s].dist < 0) puts("SOLD OUT: no path to exit");
    else {
        int jump[] = {-1, 1, -w, w, -w * h, w * h};
        for (int at = s; at != e; at += jump[v[at].via]) printf("%-6s............ 1 step\n", ITEM[v[at].via]);
        printf("------------------------\nTOTAL %12d steps\n", v[s].dist);
    }
    puts("  Thank you, call again\n\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/");
    free(v);
    free(line);
    return 0;
}
