/* Right: the handout's prompts, menu and answers, byte for byte on a terminal. */
#include <stdio.h>
#include <stdlib.h>

struct vertex {
    char symbol;
    int x, y, z;
    int edge[6]; /* N, S, E, W, U, D; -1 where there is none */
    int parent, cost;
    char move;
};

static struct vertex *graph;
static int count, start, finish;

static int ask(const char *prompt)
{
    int answer;
    fputs(prompt, stdout);
    fflush(stdout);
    if (scanf("%d", &answer) != 1)
        exit(0);
    return answer;
}

static void enter_puzzle(void)
{
    int w = ask("Enter width: "), h = ask("Enter height: "), d = ask("Enter depth: ");
    printf("Enter maze below. Only rows of width %d will be accepted.\n", w);
    fflush(stdout);
    count = w * h * d;
    graph = realloc(graph, count * sizeof *graph);
    for (int i = 0; i < count; i++) {
        graph[i] = (struct vertex){.x = i % w, .y = i / w % h, .z = i / (w * h)};
        if (scanf(" %c", &graph[i].symbol) != 1)
            exit(1);
        start = graph[i].symbol == 'S' ? i : start;
        finish = graph[i].symbol == 'E' ? i : finish;
    }
    for (int i = 0; i < count; i++) {
        struct vertex *v = &graph[i];
        int beside[6] = {v->y > 0 ? i - w : -1,     v->y < h - 1 ? i + w : -1,
                         v->x < w - 1 ? i + 1 : -1, v->x > 0 ? i - 1 : -1,
                         v->z > 0 ? i - w * h : -1, v->z < d - 1 ? i + w * h : -1};
        for (int k = 0; k < 6; k++)
            v->edge[k] = beside[k] >= 0 && graph[beside[k]].symbol != 'X' ? beside[k] : -1;
    }
}

static void solve(void)
{
    int queue[count], back = 0;
    puts("Finding Solution...");
    for (int i = 0; i < count; i++)
        graph[i].cost = i == start ? 0 : -1;
    queue[back++] = start;
    for (int front = 0; front < back; front++)
        for (int k = 0; k < 6; k++) {
            int from = queue[front], to = graph[from].edge[k];
            if (to < 0 || graph[to].cost >= 0)
                continue;
            graph[to].cost = graph[from].cost + 1;
            graph[to].parent = from;
            graph[to].move = "NSEWUD"[k];
            queue[back++] = to;
        }
    int cost = graph[finish].cost;
    if (cost < 0) {
        puts("Exit not reachable.");
        return;
    }
    printf("Optimal Path Cost: %d\nOptimal Path:\n", cost);
    for (int i = finish; i != start; i = graph[i].parent)
        queue[graph[i].cost - 1] = graph[i].move;
    for (int i = 0; i < cost; i++)
        printf("%c%c", queue[i], i + 1 < cost ? ' ' : '\n');
}

int main(void)
{
    for (int choice = 4; choice != 5; choice = ask("1. Solve suboptimally\n2. Estimate optimal solution cost\n"
                                                   "3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ")) {
        if (choice == 1) puts("Not implemented. Use optimal instead.");
        if (choice == 2)
            printf("Estimated Optimal Path Cost: %d\n", abs(graph[start].x - graph[finish].x) +
                   abs(graph[start].y - graph[finish].y) + abs(graph[start].z - graph[finish].z));
        if (choice == 3) solve();
        if (choice == 4) enter_puzzle();
    }
    puts("Goodbye!");
}
