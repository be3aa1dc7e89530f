#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char symbol;
    int degree;
    int neighbour[6];
    char heading[6];
} Node;

static Node *graph = NULL;
static int nodes, source, target;

static void input_puzzle(void)
{
    static const int dx[] = {0, 1, 0, -1, 0, 0}, dy[] = {-1, 0, 1, 0, 0, 0}, dz[] = {0, 0, 0, 0, -1, 1};
    int w, h, d;
    printf("Enter width: ");  if (scanf("%d", &w) != 1) exit(1);
    printf("Enter height: "); if (scanf("%d", &h) != 1) exit(1);
    printf("Enter depth: ");  if (scanf("%d", &d) != 1) exit(1);
    printf("Enter maze below. Only rows of width %d will be accepted.\n", w);
    nodes = w * h * d;
    free(graph);
    graph = calloc(nodes, sizeof(Node));
    for (int i = 0; i < nodes; i++) scanf(" %c", &graph[i].symbol);
    for (int i = 0; i < nodes; i++) {
        Node *p = &graph[i];
        if (p->symbol == 'S') source = i;
        if (p->symbol == 'E') target = i;
        for (int k = 0; k < 6; k++) {
            int x = i % w + dx[k], y = i / w % h + dy[k], z = i / (w * h) + dz[k];
            if (x < 0 || x >= w || y < 0 || y >= h || z < 0 || z >= d) continue;
            int j = z * w * h + y * w + x;
            if (graph[j].symbol == 'X') continue;
            p->neighbour[p->degree] = j;
            p->heading[p->degree++] = "NESWUD"[k];
        }
    }
}

static void search(int optimal)
{
    int work[nodes], parent[nodes], lo = 0, hi = 0, len = 0;
    char step[nodes], text[nodes];
    for (int i = 0; i < nodes; i++) parent[i] = -1;
    parent[source] = work[hi++] = source;
    while (lo < hi) {
        int u = optimal ? work[lo++] : work[--hi];  /* queue or stack */
        for (int k = 0; k < graph[u].degree; k++) {
            int v = graph[u].neighbour[k];
            if (parent[v] == -1) { parent[v] = u; step[v] = graph[u].heading[k]; work[hi++] = v; }
        }
    }
    if (parent[target] == -1) { printf("Exit not reachable.\n"); return; }
    for (int v = target; v != source; v = parent[v]) text[len++] = step[v];
    printf("%sPath Cost: %d\n%sPath:\n", optimal ? "Optimal " : "", len, optimal ? "Optimal " : "");
    while (len > 0) printf("%c ", text[--len]);
    putchar('\n');
}

int main(void)
{
    int option;
    input_puzzle();
    for (;;) {
        printf("1. Solve suboptimally\n2. Solve optimally (with cost)\n3. Enter new puzzle\n4. Quit\n:> ");
        if (scanf("%d", &option) != 1 || option == 4) break;
        if (option == 3) input_puzzle();
        else search(option == 2);
    }
    printf("Goodbye!\n");
    return 0;
}
