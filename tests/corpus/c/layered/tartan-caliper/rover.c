/* turns a maze into a command list for the little robot on my desk */
#include <stdint.h>
#include <stdio.h>

#define CELLS 32768
#define NONE 0xFFFF

static char map[CELLS];
static uint16_t link_tbl[CELLS][6]; /* adjacency list, one slot per heading */
static uint16_t prev[CELLS], fifo[CELLS], cost[CELLS];
static uint8_t op[CELLS];
static const char OPCODE[] = "NSEWUD";

static uint16_t probe(int inside, int cell)
{
    return inside && map[cell] != 'X' ? cell : NONE;
}

int main(void)
{
    int w, h, d, home = 0, dock = 0, rd = 0, wr = 0;

    printf("[boot] rover planner v0.3\n[cfg ] width height depth: ");
    if (scanf("%d %d %d", &w, &h, &d) != 3 || w * h * d > CELLS) return 1;
    printf("[cfg ] send map\n");
    for (int i = 0; i < w * h * d; i++) scanf(" %c", map + i);

    for (int i = 0; i < w * h * d; i++) {
        int x = i % w, y = i / w % h, z = i / (w * h);
        if (map[i] == 'S') home = i;
        if (map[i] == 'E') dock = i;
        prev[i] = NONE;
        link_tbl[i][0] = probe(y > 0, i - w);
        link_tbl[i][1] = probe(y < h - 1, i + w);
        link_tbl[i][2] = probe(x < w - 1, i + 1);
        link_tbl[i][3] = probe(x > 0, i - 1);
        link_tbl[i][4] = probe(z > 0, i - w * h);
        link_tbl[i][5] = probe(z < d - 1, i + w * h);
    }
    prev[home] = fifo[wr++] = home;
    while (rd != wr) {
        uint16_t c = fifo[rd++];
        for (int k = 0; k < 6; k++) {
            uint16_t n = link_tbl[c][k];
            if (n == NONE || prev[n] != NONE) continue;
            prev[n] = c;
            op[n] = k;
            cost[n] = cost[c] + 1;
            fifo[wr++] = n;
        }
    }
    printf("[plan] %d cells expanded\n", rd);
    if (prev[dock] == NONE) {
        printf("[fail] no path to exit\n");
        return 0;
    }
    printf("[plan] shortest path cost=%d\n", cost[dock]);
    for (int c = dock; c != home; c = prev[c]) printf("[ tx ] MOVE %c\n", OPCODE[op[c]]);
    printf("[ tx ] HALT\n");
    return 0;
}
