/* Maze solver: adjacency matrix packed eight entries to the byte. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int W, H, D, N, S, E;
static size_t pitch;
static unsigned char *M;
#define SET(a, b) (M[(a) * pitch + (b) / 8] |= 1 << (b) % 8)

static int number(const char *prompt)
{
    int n;
    fputs(prompt, stdout);
    if (scanf("%d", &n) != 1) exit(0);
    return n;
}

static void enter(void)
{
    W = number("Enter width: "); H = number("Enter height: "); D = number("Enter depth: ");
    printf("Enter maze below. Only rows of width %d will be accepted.\n", W);
    N = W * H * D;
    char *t = calloc(N + 1, 1), row[1024];
    for (int r = 0; r < H * D;) {
        if (scanf("%1023s", row) != 1) exit(1);
        if ((int)strlen(row) == W) memcpy(t + W * r++, row, W);
    }
    S = strchr(t, 'S') - t;
    E = strchr(t, 'E') - t;
    free(M);
    pitch = N / 8 + 1;
    M = calloc(N, pitch);
    int step[] = {1, W, W * H, N};
    for (int a = 0; a < N; a++)
        for (int k = 0; k < 3; k++) {
            int b = a + step[k];
            if (a / step[k + 1] == b / step[k + 1] && t[a] != 'X' && t[b] != 'X') SET(a, b), SET(b, a);
        }
    free(t);
}

static void solve(void)
{
    int *q = malloc(3 * N * sizeof *q), *next = q + N, *mark = next + N, len = 0;
    puts("Finding Solution...");
    memset(mark, 0, N * sizeof *mark);
    mark[q[len++] = E] = 1;
    for (int i = 0; i < len; i++)
        for (size_t j = 0; j < pitch; j++)
            for (int bits = M[q[i] * pitch + j], b = j * 8; bits; bits >>= 1, b++)
                if (bits & 1 && !mark[b]) mark[b] = mark[q[i]] + 1, next[b] = q[i], q[len++] = b;
    if (!mark[S]) puts("Exit not reachable.");
    else {
        printf("Optimal Path Cost: %d\nOptimal Path:\n", mark[S] - 1);
        for (int a = S; a != E; a = next[a]) {
            int gap = abs(next[a] - a);
            printf("%c ", (gap == W * H ? "UD" : gap == W ? "NS" : "WE")[next[a] > a]);
        }
        putchar('\n');
    }
    free(q);
}

int main(void)
{
    int c;
    enter();
    while ((c = number("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ")) != 3)
        if (c == 1) solve();
        else if (c == 2) enter();
    puts("Goodbye!");
}
