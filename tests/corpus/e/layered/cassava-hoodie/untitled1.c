#include <stdio.h>

/* Dijkstra like in the lecture slides week 9 */
char m[11][55][56];
int id[11][55][55];
int list[34000][6]; /* 0 means nothing there */
int dist[34000], done[34000], before[34000], dirr[34000];
int backwards[34000];

int main()
{
    int w, h, d, i, j, k, count = 0, s = 0, e = 0;
    printf("WELCOME TO MY MAZE SOLVER\nplease dont use small letters it wont work\n");
    printf("type width then enter\n");
    scanf("%d", &w);
    printf("type height then enter\n");
    scanf("%d", &h);
    printf("type depth then enter\n");
    scanf("%d", &d);
    printf("you typed %d and %d and %d. now type the maze\n", w, h, d);
    for (i = 0; i < d; i++)
    for (j = 0; j < h; j++) {
        scanf("%s", m[i][j]);
        for (k = 0; k < w; k++) {
            if (m[i][j][k] != 'X') { count = count + 1; id[i][j][k] = count; }
            if (m[i][j][k] == 'S') s = count;
            if (m[i][j][k] == 'E') e = count;
        }
    }
    for (i = 0; i < d; i++)
    for (j = 0; j < h; j++)
    for (k = 0; k < w; k++)
        if (id[i][j][k] != 0) {
            if (j > 0) list[id[i][j][k]][0] = id[i][j - 1][k];
            if (j < h - 1) list[id[i][j][k]][1] = id[i][j + 1][k];
            if (k < w - 1) list[id[i][j][k]][2] = id[i][j][k + 1];
            if (k > 0) list[id[i][j][k]][3] = id[i][j][k - 1];
            if (i > 0) list[id[i][j][k]][4] = id[i - 1][j][k];
            if (i < d - 1) list[id[i][j][k]][5] = id[i + 1][j][k];
        }
    for (i = 0; i <= count; i++) dist[i] = 99999;
    dist[s] = 0;
    for (i = 1; i <= count; i++) {
        int small = 0;
        for (j = 1; j <= count; j++)
            if (done[j] == 0 && dist[j] < dist[small]) small = j;
        if (small == 0) break;
        done[small] = 1;
        for (k = 0; k < 6; k++) {
            int other = list[small][k];
            if (other != 0 && dist[small] + 1 < dist[other]) {
                dist[other] = dist[small] + 1;
                before[other] = small;
                dirr[other] = k;
            }
        }
    }
    if (dist[e] == 9999) {
        printf("there is no answer to this maze\n");
        return 0;
    }
    printf("the answer is %d steps and they are\n", dist[e]);
    k = 0;
    for (i = e; before[i] != 0; i = before[i]) { backwards[k] = dirr[i]; k++; }
    for (i = k - 1; i >= 0; i--) {
        if (backwards[i] == 0) printf("NORTH ");
        if (backwards[i] == 1) printf("SOUTH ");
        if (backwards[i] == 2) printf("EAST ");
        if (backwards[i] == 3) printf("WEST ");
        if (backwards[i] == 4) printf("UP ");
        if (backwards[i] == 5) printf("DOWN ");
    }
    printf("\nthats all\n");
    return 0;
}
