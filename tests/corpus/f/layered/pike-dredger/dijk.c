/* Dijkstra straight from the textbook, array-based adjacency lists */
#include <stdio.h>
#include <string.h>
#define MAXV 30000
#define INFINITE 99999

struct { int count, to[6]; char sign[6]; } adj[MAXV];
int dist[MAXV], prev[MAXV], known[MAXV];
char used[MAXV], map[MAXV + 200];

void edge(int a, int b, char sign) {
    if (map[a] == 'X' || map[b] == 'X') return;
    adj[a].to[adj[a].count] = b;
    adj[a].sign[adj[a].count++] = sign;
}

void dijkstra(int n, int s) {
    int i, v;
    for (i = 0; i < n; i++) { dist[i] = INFINITE; prev[i] = -1; }
    dist[s] = 0;
    for (;;) {
        int best = INFINITE;
        for (v = -1, i = 0; i < n; i++)
            if (!known[i] && dist[i] < best) best = dist[v = i];
        if (v == -1) break;
        known[v] = 1;
        for (i = 0; i < adj[v].count; i++) {
            int w = adj[v].to[i];
            if (dist[v] + 1 < dist[w]) { dist[w] = dist[v] + 1; prev[w] = v; used[w] = adj[v].sign[i]; }
        }
    }
}

void printPath(int v) {
    if (prev[v] == -1) return;
    printPath(prev[v]);
    printf(" %c", used[v]);
}

int main(void) {
    int w, h, d, i, e;
    printf("W: "); scanf("%d", &w);
    printf("H: "); scanf("%d", &h);
    printf("D: "); scanf("%d", &d);
    printf("MAP:\n");
    for (i = 0; i < h * d; i++) scanf("%s", map + i * w);
    for (i = 0; i < w * h * d; i++) {
        if (i % w > 0) { edge(i, i - 1, '<'); edge(i - 1, i, '>'); }
        if (i % (w * h) >= w) { edge(i, i - w, '^'); edge(i - w, i, 'v'); }
        if (i >= w * h) { edge(i, i - w * h, '+'); edge(i - w * h, i, '-'); }
    }
    dijkstra(w * h * d, strchr(map, 'S') - map);
    e = strchr(map, 'E') - map;
    printf("################################\n");
    printf("# ^ north  v south  + up\n# > east   < west   - down\n");
    printf("################################\n");
    if (dist[e] == -1) {
        printf("NO PATH\n");
    } else {
        printf("COST : %d\nPATH :", dist[e]);
        printPath(e);
        printf("\n");
    }
    return 0;
}
