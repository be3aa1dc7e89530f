#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

struct vertex { char c; int adj[6]; int seen, parent, dir; } v[120000];
int fifo[120000];
int count;
const char *names[] = { "N", "S", "W", "E", "U", "D" };

int number(const char *msg)
{
    char buf[64];
    int x = 0;
    printf("%s", msg);
    while (fgets(buf, sizeof buf, stdin))
        if (sscanf(buf, "%d", &x) == 1) return x;
    return 3;
}

void load()
{
    char line[1024];
    int w = number("Enter width: ");
    int h = number("Enter height: ");
    int d = number("Enter depth: ");
    int i;
    printf("Enter maze below. Only rows of width %d will be accepted.\n", w);
    count = 0;
    while (count < w * h * d && fgets(line, sizeof line, stdin)) {
        if ((int)strcspn(line, "\r\n") != w) continue;
        for (i = 0; i < w; i++) v[count++].c = line[i];
    }
    for (i = 0; i < count; i++) {
        v[i].adj[0] = (i / w % h > 0 && v[i - w].c != 'X') ? i - w : -1;
        v[i].adj[1] = (i / w % h < h - 1 && v[i + w].c != 'X') ? i + w : -1;
        v[i].adj[2] = (i % w > 0 && v[i - 1].c != 'X') ? i - 1 : -1;
        v[i].adj[3] = (i % w < w - 1 && v[i + 1].c != 'X') ? i + 1 : -1;
        v[i].adj[4] = (i >= w * h && v[i - w * h].c != 'X') ? i - w * h : -1;
        v[i].adj[5] = (i + w * h < count && v[i].c != 'X') ? i + w * h : -1;
    }
}

void trace(int i, int n)
{
    if (v[i].c == 'S') { printf("Optimal Path Cost: %d\nOptimal Path:\n", n); return; }
    trace(v[i].parent, n + 1);
    printf("%s ", names[v[i].dir]);
}

void bfs()
{
    int i, k, n = 0;
    for (i = 0; i < count; i++)
        if ((v[i].seen = v[i].c == 'S')) fifo[n++] = i;
    for (i = 0; i < n; i++) {
        int u = fifo[i];
        if (v[u].c == 'E') { trace(u, 0); puts(""); return; }
        for (k = 0; k < 6; k++) {
            int t = v[u].adj[k];
            if (t < 0 || v[t].seen) continue;
            v[t].seen = 1; v[t].parent = u; v[t].dir = k;
            fifo[n++] = t;
        }
    }
    puts("Exit not reachable.");
}

int main()
{
    int c;
    load();
    while ((c = number("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ")) != 3) {
        if (c == 1) bfs();
        if (c == 2) load();
    }
    return 0;
}
