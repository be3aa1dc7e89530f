#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "queue.h"

static char line[512], cell[64000];
static Queue adjacent[64000]; /* I reuse my queue as the adjacency list */
static int onward[64000];

static char *nextLine(void) {
    do {
        if (!fgets(line, sizeof line, stdin)) exit(1);
        line[strcspn(line, "\r\n")] = 0;
    } while (!line[0]);
    return line;
}

static void join(int a, int b) {
    if (cell[a] != 'X' && cell[b] != 'X') { enqueue(&adjacent[a], b); enqueue(&adjacent[b], a); }
}

int main(void) {
    puts("Step 1 of 3: the size");
    printf("  columns: "); int w = atoi(nextLine());
    printf("  rows: ");    int h = atoi(nextLine());
    printf("  levels: ");  int d = atoi(nextLine());
    puts("Step 2 of 3: the map");
    for (int r = 0; r < h * d; r++) {
        printf("  level %d row %d: ", r / h + 1, r % h + 1);
        memcpy(cell + r * w, nextLine(), w);
    }
    int s = strchr(cell, 'S') - cell, e = strchr(cell, 'E') - cell, moves = 0;
    for (int v = 0; v < w * h * d; v++) {
        onward[v] = -1;
        if (v % w + 1 < w) join(v, v + 1);
        if (v / w % h + 1 < h) join(v, v + w);
        if (v / (w * h) + 1 < d) join(v, v + w * h);
    }
    Queue q = {0};
    enqueue(&q, onward[e] = e);
    while (q.front) {
        int v = dequeue(&q);
        for (Item *it = adjacent[v].front; it; it = it->next)
            if (onward[it->value] < 0) { onward[it->value] = v; enqueue(&q, it->value); }
    }
    puts("\nStep 3 of 3: the answer");
    if (onward[s] < 0) {
        puts("  Start and exit are not connected.");
        return 0;
    }
    printf("  Itinerary, ten to a line:");
    for (int v = s; v != e; v = onward[v]) {
        int u = onward[v];
        const char *name = u / (w * h) != v / (w * h) ? (u < v ? "Up" : "Down")
                         : u / w != v / w ? (u < v ? "North" : "South") : (u < v ? "West" : "East");
        printf("%s%-6s", moves++ % 10 ? "" : "\n    ", name);
        if (u != e) cell[u] = '*';
    }
    printf("\n  Fewest moves possible: %d\n", moves);
    for (int r = 0; r < h * d; r++) {
        if (r % h == 0) printf("  -- level %d --\n", r / h + 1);
        printf("  %.*s\n", w, cell + r * w);
    }
    return 0;
}
