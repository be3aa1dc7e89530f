#include <stdio.h>

char m[12][64][66];
int water[12][64][64];
int W, H, D;
int dz[] = {0, 0, 0, 0, -1, 1}, dy[] = {-1, 0, 1, 0, 0, 0}, dx[] = {0, 1, 0, -1, 0, 0};
int q[12 * 64 * 64][3];

int open_at(int z, int y, int x) {
    return z >= 0 && z < D && y >= 0 && y < H && x >= 0 && x < W && m[z][y][x] != 'X';
}

int main(void) {
    int z = 0, y = 0, x = 0, n = 1, i, j, k;
    printf("w: "); scanf("%d", &W);
    printf("h: "); scanf("%d", &H);
    printf("d: "); scanf("%d", &D);
    for (i = 0; i < D; i++)
        for (j = 0; j < H; j++) {
            scanf("%65s", m[i][j]);
            for (k = 0; k < W; k++) {
                if (m[i][j][k] == 'S') { z = i; y = j; x = k; }
                if (m[i][j][k] == 'E') { q[0][0] = i; q[0][1] = j; q[0][2] = k; water[i][j][k] = 1; }
            }
        }
    printf("\nyou typed:\n");
    for (i = 0; i < D; i++) {
        for (j = 0; j < H; j++) printf("   %s\n", m[i][j]);
        printf("\n");
    }
    /* pour water in at the exit and let it spread */
    for (i = 0; i < n; i++)
        for (k = 0; k < 6; k++) {
            int a = q[i][0] + dz[k], b = q[i][1] + dy[k], c = q[i][2] + dx[k];
            if (open_at(a, b, c) && !water[a][b][c]) {
                water[a][b][c] = water[q[i][0]][q[i][1]][q[i][2]] + 1;
                q[n][0] = a; q[n][1] = b; q[n][2] = c;
                n++;
            }
        }
    if (!water[z][y][x]) { printf("impossible maze\n"); return 0; }
    printf("best is %d moves (^ north, > east, v south, < west, + up, - down)\n", water[z][y][x] - 1);
    while (water[z][y][x] > 1) {
        for (k = 0; k < 6; k++)
            if (open_at(z + dz[k], y + dy[k], x + dx[k]) && water[z + dz[k]][y + dy[k]][x + dx[k]] == water[z][y][x] - 1) break;
        putchar("^>v<+-"[k]);
        z += dz[k]; y += dy[k]; x += dx[k];
    }
    putchar('\n');
    return 0;
}
