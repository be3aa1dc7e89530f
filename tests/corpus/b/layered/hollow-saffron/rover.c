#include <stdio.h>
#include <string.h>

#define N 30000
struct { int n, id[6]; char cmd[6]; } list[N];
char ground[N], last[N], plan[N];
int parent[N], todo[N], w, h, d, base, goal;

void wire(int from, int x, int y, int z, char cmd) {
    if (x < 0 || x >= w || y < 0 || y >= h || z < 0 || z >= d) return;
    int to = x + w * (y + h * z);
    if (ground[to] == 'X') return;
    list[from].id[list[from].n] = to;
    list[from].cmd[list[from].n++] = cmd;
}

void upload(void) {
    printf("ROVER> width? "); scanf("%d", &w);
    printf("ROVER> height? "); scanf("%d", &h);
    printf("ROVER> depth? "); scanf("%d", &d);
    printf("ROVER> awaiting terrain...\n");
    memset(list, 0, sizeof list);
    for (int r = 0; r < h * d; r++) scanf("%s", ground + r * w);
    for (int i = 0; i < w * h * d; i++) {
        int x = i % w, y = i / w % h, z = i / w / h;
        if (ground[i] == 'X') continue;
        if (ground[i] == 'S') base = i;
        if (ground[i] == 'E') goal = i;
        wire(i, x, y - 1, z, 'N'); wire(i, x, y + 1, z, 'S');
        wire(i, x + 1, y, z, 'E'); wire(i, x - 1, y, z, 'W');
        wire(i, x, y, z - 1, 'U'); wire(i, x, y, z + 1, 'D');
    }
}

void drive(void) {
    int count = 0, len = 0;
    memset(parent, -1, sizeof parent);
    parent[base] = todo[count++] = base;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < list[todo[i]].n; k++) {
            int u = list[todo[i]].id[k];
            if (parent[u] == -1) { parent[u] = todo[i]; last[u] = list[todo[i]].cmd[k]; todo[count++] = u; }
        }
    if (parent[goal] > 0) {
        for (int v = goal; v != base; v = parent[v]) plan[len++] = last[v];
        printf("ROVER> beep! shortest path locked, %d moves\nROVER> transmitting:", len);
        while (len) printf(" %c", plan[--len]);
        printf("\n");
    } else printf("ROVER> bzzt. exit not reachable.\n");
}

int main(void) {
    char word[32];
    printf("  [o_o]\n /|___|\\   cave rover online\n  d   b\n");
    upload();
    while (printf("type 'go' to solve, 'new' for another map, 'off' to quit: "), scanf("%31s", word) == 1) {
        if (!strcmp(word, "go")) drive();
        else if (!strcmp(word, "new")) upload();
        else if (!strcmp(word, "off")) break;
    }
    printf("ROVER> powering down\n");
    return 0;
}
