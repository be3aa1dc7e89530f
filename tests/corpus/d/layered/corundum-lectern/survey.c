/* Prints Markdown so the result can be pasted straight into the report. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NONE = -1 };
static const struct { const char *name; int dx, dy, dz; } DIR[6] = {
    {"Up", 0, 0, -1}, {"North", 0, -1, 0}, {"West", -1, 0, 0},
    {"East", 1, 0, 0}, {"South", 0, 1, 0}, {"Down", 0, 0, 1}};
struct vertex { int x, y, z, adj[6], dist, out; char tile; };

static char *next_line(void) {
    static char buf[4096];
    while (fgets(buf, sizeof buf, stdin))
        if (buf[strspn(buf, " \r\n")]) return buf;
    exit(1);
}

int main(void) {
    int w = atoi(next_line());
    int h = atoi(next_line());
    int d = atoi(next_line());
    int n = w * h * d, s = 0, e = 0, ends = 0, len = 0;
    struct vertex *g = calloc(n, sizeof *g);
    int *fifo = calloc(n, sizeof *fifo);
    for (int r = 0; r < h * d; r++) {
        const char *line = next_line();
        for (int x = 0; x < w; x++)
            g[r * w + x] = (struct vertex){.x = x, .y = r % h, .z = r / h, .dist = NONE, .tile = line[x]};
    }
    for (int i = 0; i < n; i++) {
        if (g[i].tile == 'S') s = i;
        if (g[i].tile == 'E') e = i;
        for (int k = 0; k < 6; k++) {
            int x = g[i].x + DIR[k].dx, y = g[i].y + DIR[k].dy, z = g[i].z + DIR[k].dz;
            int j = (z * h + y) * w + x;
            int ok = x >= 0 && x < w && y >= 0 && y < h && z >= 0 && z < d
                     && g[i].tile != 'X' && g[j].tile != 'X';
            g[i].adj[k] = ok ? j : NONE;
            ends += ok;
        }
    }
    g[e].dist = 0;
    fifo[len++] = e;
    for (int i = 0; i < len; i++)
        for (int k = 0; k < 6; k++) {
            int j = g[fifo[i]].adj[k];
            if (j == NONE || g[j].dist != NONE) continue;
            g[j].dist = g[fifo[i]].dist + 1;
            g[j].out = 5 - k;
            fifo[len++] = j;
        }
    printf("# Maze survey\n\n| Cells | Edges | Estimate | Optimal cost |\n|---|---|---|---|\n");
    printf("| %d | %d | %d | ", n, ends / 2, abs(g[s].x - g[e].x) + abs(g[s].y - g[e].y) + abs(g[s].z - g[e].z));
    if (g[s].dist == NONE) {
        puts("n/a |\n\n**The exit is sealed off from the start.**");
        return 0;
    }
    printf("%d |\n\n| From (x,y,z) | Move | Still to go |\n|---|---|---|\n", g[s].dist);
    for (int i = s; i != e; i = g[i].adj[g[i].out])
        printf("| (%d,%d,%d) | %s | %d |\n", g[i].x, g[i].y, g[i].z, DIR[g[i].out].name, g[i].dist - 1);
    return 0;
}
