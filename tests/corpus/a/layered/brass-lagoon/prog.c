#include <stdio.h>
#define MAX 30000

char cell[MAX];
int nb[MAX][6], deg[MAX], par[MAX], vis[MAX], queue[MAX];
int w, h, d;

void edge(int a, int b)
{
    if (cell[a] != 'X' && cell[b] != 'X') {
        nb[a][deg[a]++] = b;
        nb[b][deg[b]++] = a;
    }
}

void show(int v, int s)
{
    int diff;
    if (v == s) return;
    show(par[v], s);
    diff = v - par[v];
    if (diff == 1) printf("East ");
    else if (diff == -1) printf("West ");
    else if (diff == w) printf("South ");
    else if (diff == -w) printf("North ");
    else if (diff > 0) printf("Down ");
    else printf("Up ");
}

int main()
{
    int i, s = 0, e = 0, f = 0, r = 0;
    printf("Enter the width, height and depth\n");
    scanf("%d %d %d", &w, &h, &d);
    printf("Enter the maze\n");
    for (i = 0; i < h * d; i++) scanf("%s", cell + i * w);
    for (i = 0; i < w * h * d; i++) {
        if (cell[i] == 'S') s = i;
        if (cell[i] == 'E') e = i;
        if (i % w != w - 1) edge(i, i + 1);
        if (i / w % h != h - 1) edge(i, i + w);
        if (i / (w * h) != d - 1) edge(i, i + w * h);
    }
    queue[r++] = s;
    vis[s] = 1;
    while (f < r) {
        int u = queue[f++];
        for (i = 0; i < deg[u]; i++)
            if (!vis[nb[u][i]]) {
                vis[nb[u][i]] = vis[u] + 1;
                par[nb[u][i]] = u;
                queue[r++] = nb[u][i];
            }
    }
    if (!vis[e]) printf("Path not found\n");
    else {
        printf("The shortest path is : ");
        show(e, s);
        printf("\nNo. of steps = %d\n", vis[e] - 1);
    }
    return 0;
}
