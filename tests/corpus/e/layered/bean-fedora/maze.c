#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAXV 100000

static char map[MAXV + 1], how[MAXV];
static int first[MAXV], nxt[6 * MAXV], dest[6 * MAXV], edges;
static char tag[6 * MAXV];
static int queue[MAXV], parent[MAXV], cost[MAXV], total;

static void edge(int a, int b, char c)
{
    if (map[a] == 'X' || map[b] == 'X') return;
    dest[edges] = b; tag[edges] = c; nxt[edges] = first[a];
    first[a] = edges++;
}

static int number(const char *prompt)
{
    int n;
    fputs(prompt, stdout);
    if (scanf("%d", &n) != 1) exit(0);
    return n;
}

static void enter(void)
{
    char row[1024];
    int w = number("Enter width: "), h = number("Enter height: "), d = number("Enter depth: ");
    printf("Enter maze below. Only rows of width %d will be accepted.\n", w);
    for (total = 0; total < w * h * d && scanf("%1023s", row) == 1;)
        if ((int)strlen(row) == w) { strcpy(map + total, row); total += w; }
    edges = 0;
    memset(first, -1, sizeof first);
    for (int v = 0; v < total; v++) {
        if (v % w) { edge(v, v - 1, 'W'); edge(v - 1, v, 'E'); }
        if (v / w % h) { edge(v, v - w, 'N'); edge(v - w, v, 'S'); }
        if (v / w / h) { edge(v, v - w * h, 'U'); edge(v - w * h, v, 'D'); }
    }
}

static void solve(int showPath)
{
    int s = strchr(map, 'S') - map, e = strchr(map, 'E') - map, n = 0;
    puts("Finding Solution...");
    memset(cost, -1, sizeof cost);
    cost[queue[n++] = s] = 0;
    for (int i = 0; i < n; i++)
        for (int k = first[queue[i]]; k >= 0; k = nxt[k])
            if (cost[dest[k]] < 0) {
                cost[dest[k]] = cost[queue[i]] + 1;
                parent[dest[k]] = queue[i];
                how[dest[k]] = tag[k];
                queue[n++] = dest[k];
            }
    if (cost[e] < 0) { puts("Exit not reachable."); return; }
    printf("Optimal Path Cost: %d\n", cost[e]);
    if (!showPath) return;
    puts("Optimal Path:");
    for (n = 0; e != s; e = parent[e]) queue[n++] = how[e];
    while (n--) printf("%c ", queue[n]);
    putchar('\n');
}

int main(void)
{
    int c;
    enter();
    while ((c = number("1. Estimate optimal solution cost\n2. Solve optimally\n3. Enter new puzzle\n4. Quit\n:> ")) != 4) {
        if (c == 1 || c == 2) solve(c == 2);
        if (c == 3) enter();
    }
    puts("Goodbye!");
    return 0;
}
