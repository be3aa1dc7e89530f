#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAXV 65536
static int head[MAXV], link_to[6 * MAXV], link_next[6 * MAXV], links;
static char link_dir[6 * MAXV], tile[MAXV], seen[MAXV], out[MAXV];
static int from[MAXV], bag[MAXV], W, H, D, src, dst;

static void arc(int a, int b, char dir)
{
    link_to[++links] = b; link_dir[links] = dir;
    link_next[links] = head[a]; head[a] = links;
}

static int number(const char *prompt)
{
    int n;
    fputs(prompt, stdout);
    if (scanf("%d", &n) != 1) exit(0);
    return n;
}

static void load(void)
{
    W = number("Enter width: "); H = number("Enter height: "); D = number("Enter depth: ");
    printf("Enter maze below. Only rows of width %d will be accepted.\n", W);
    memset(head, 0, sizeof head);
    links = 0;
    for (int v = 0; v < W * H * D; v++) {
        if (scanf(" %c", tile + v) != 1) exit(1);
        if (tile[v] == 'X') continue;
        if (tile[v] == 'S') src = v;
        if (tile[v] == 'E') dst = v;
        if (v % W && tile[v - 1] != 'X') { arc(v, v - 1, 'W'); arc(v - 1, v, 'E'); }
        if (v % (W * H) >= W && tile[v - W] != 'X') { arc(v, v - W, 'N'); arc(v - W, v, 'S'); }
        if (v >= W * H && tile[v - W * H] != 'X') { arc(v, v - W * H, 'U'); arc(v - W * H, v, 'D'); }
    }
}

/* the bag is a queue for the optimal search and a stack for the other */
static void search(int optimal)
{
    int lo = 0, hi = 0, n = 0;
    const char *kind = optimal ? "Optimal" : "Suboptimal";
    puts("Finding Solution...");
    memset(seen, 0, sizeof seen);
    bag[hi++] = src;
    seen[src] = 1;
    while (lo < hi) {
        int v = optimal ? bag[lo++] : bag[--hi];
        for (int e = head[v]; e; e = link_next[e])
            if (!seen[link_to[e]]) {
                seen[link_to[e]] = link_dir[e];
                from[link_to[e]] = v;
                bag[hi++] = link_to[e];
            }
    }
    if (!seen[dst]) { puts("Exit not reachable."); return; }
    for (int v = dst; v != src; v = from[v]) out[n++] = seen[v];
    printf("%s Path Cost: %d\n%s Path:\n", kind, n, kind);
    while (n--) printf("%c%c", out[n], n ? ' ' : '\n');
}

int main(void)
{
    load();
    for (;;)
        switch (number("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n"
                       "4. Enter new puzzle\n5. Quit\n:> ")) {
        case 1: search(0); break;
        case 2:
            printf("Estimated Cost: at least %d\n", abs(src % W - dst % W) + abs(src / W % H - dst / W % H)
                   + abs(src / W / H - dst / W / H));
            break;
        case 3: search(1); break;
        case 4: load(); break;
        case 5: puts("Goodbye!"); return 0;
        }
}
