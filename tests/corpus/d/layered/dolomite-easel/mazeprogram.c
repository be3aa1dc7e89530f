#include <stdio.h>

/* I put everything up here because inside main it crashed (too big??) */
char picture[100000];
int howManyNeighbours[100000];
int neighbour[100000][6];      /* the adjacency list */
char neighbourWay[100000][6];
int waiting[100000], beenThere[100000], previous[100000], backwards[100000];
char wayIn[100000];
int W, H, D;

void maybeAdd(int me, int him, char way) {
    if (picture[me] == 'X') { return; }
    if (picture[him] == 'X') { return; }
    neighbour[me][howManyNeighbours[me]] = him;
    neighbourWay[me][howManyNeighbours[me]] = way;
    howManyNeighbours[me] = howManyNeighbours[me] + 1;
}

int main() {
    int i, j, start = 0, end = 0, first = 0, last = 0, count = 0;
    printf("Hi teacher! This is my maze program. It took me 3 evenings.\n");
    printf("Type the width and press enter: ");
    scanf("%d", &W);
    printf("Type the height and press enter: ");
    scanf("%d", &H);
    printf("Type the depth and press enter: ");
    scanf("%d", &D);
    printf("Type the maze (S is start, E is exit, O is not zero!)\n");
    for (i = 0; i < H * D; i++) { scanf("%s", &picture[i * W]); }

    printf("Step 1: making the graph... ");
    for (i = 0; i < W * H * D; i++) {
        if (picture[i] == 'S') { start = i; }
        if (picture[i] == 'E') { end = i; }
        if ((i / W) % H != 0) { maybeAdd(i, i - W, 'N'); }
        if ((i / W) % H != H - 1) { maybeAdd(i, i + W, 'S'); }
        if (i % W != W - 1) { maybeAdd(i, i + 1, 'E'); }
        if (i % W != 0) { maybeAdd(i, i - 1, 'W'); }
        if (i / (W * H) != 0) { maybeAdd(i, i - W * H, 'U'); }
        if (i / (W * H) != D - 1) { maybeAdd(i, i + W * H, 'D'); }
    }
    printf("done!\nStep 2: breath first search... ");
    waiting[0] = start;
    beenThere[start] = 1;
    while (first <= last) {
        int now = waiting[first];
        for (j = 0; j < howManyNeighbours[now]; j++) {
            int him = neighbour[now][j];
            if (beenThere[him] == 0) {
                beenThere[him] = 1;
                previous[him] = now;
                wayIn[him] = neighbourWay[now][j];
                last++;
                waiting[last] = him;
            }
        }
        first++;
    }
    printf("done!\nStep 3: the answer\n");
    if (beenThere[end] == 0) {
        printf("There isnt one. The walls are blocking the exit.\n");
        return 0;
    }
    for (i = end; i != start; i = previous[i]) {
        backwards[count] = i;
        count++;
        if (i != end) { picture[i] = '*'; }
    }
    printf("I drew it for you, follow the stars\n");
    for (i = 0; i < W * H * D; i++) {
        if (i % (W * H) == 0) { printf("(floor %d)\n", i / (W * H) + 1); }
        printf("%c", picture[i]);
        if (i % W == W - 1) { printf("\n"); }
    }
    printf("Or in letters, 5 on a line so its easier to count:");
    for (i = 0; i < count; i++) {
        if (i % 5 == 0) { printf("\n   "); }
        printf("%c ", wayIn[backwards[count - 1 - i]]);
    }
    printf("\nSo you have to walk %d times.\n", count);
    return 0;
}
