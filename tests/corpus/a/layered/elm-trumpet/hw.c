#include <stdio.h>

char map[12][64][66];
int num[12][64][64];
int ox[6] = {1, -1, 0, 0, 0, 0}, oy[6] = {0, 0, 1, -1, 0, 0}, oz[6] = {0, 0, 0, 0, 1, -1};
char *say[6] = {"go east", "go west", "go south", "go north", "go down", "go up"};
struct pos { int x, y, z; } q[12 * 64 * 64];

int main() {
    int W, H, D, x, y, z, k, head = 0, tail = 0;
    struct pos s = {0, 0, 0};
    printf("width?\n"); scanf("%d", &W);
    printf("height?\n"); scanf("%d", &H);
    printf("depth?\n"); scanf("%d", &D);
    printf("maze?\n");
    /* start at index 1 so there is an empty border all round */
    for (z = 1; z <= D; z++)
        for (y = 1; y <= H; y++) {
            scanf("%s", &map[z][y][1]);
            for (x = 1; x <= W; x++) {
                struct pos p = {x, y, z};
                if (map[z][y][x] == 'S') s = p;
                if (map[z][y][x] == 'E') { q[tail++] = p; num[z][y][x] = 1; }
            }
        }
    while (head < tail) {
        struct pos p = q[head++];
        for (k = 0; k < 6; k++) {
            struct pos n = {p.x + ox[k], p.y + oy[k], p.z + oz[k]};
            char c = map[n.z][n.y][n.x];
            if ((c == 'O' || c == 'S') && num[n.z][n.y][n.x] == 0) {
                num[n.z][n.y][n.x] = num[p.z][p.y][p.x] + 1;
                q[tail++] = n;
            }
        }
    }
    int left = num[s.z][s.y][s.x];
    if (left == 0) {
        printf("you can't get to the exit\n");
        return 0;
    }
    printf("the quickest way takes %d steps\n", left - 1);
    while (--left > 0) {
        for (k = 0; num[s.z + oz[k]][s.y + oy[k]][s.x + ox[k]] != left; k++);
        s.x += ox[k]; s.y += oy[k]; s.z += oz[k];
        printf("%s\n", say[k]);
    }
    printf("you made it\n");
    return 0;
}
