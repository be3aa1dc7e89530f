/*********************************************************************
 * MAZE01 - BATCH MAZE ROUTING REPORT
 * EDGES ARE CHAINED PER VERTEX (HEAD / NEXT). SEARCH IS BREADTH FIRST.
 *********************************************************************/
#include <stdio.h>
#define MAXV 50000

static char WS_MAP[MAXV + 1], WS_DIR[6 * MAXV], WS_OUT[MAXV];
static int WS_HEAD[MAXV + 1], WS_NEXT[6 * MAXV], WS_FROM[6 * MAXV], WS_TO[6 * MAXV];
static int WS_VIA[MAXV + 1], WS_QUEUE[MAXV + 1];
static int WS_EDGES, WS_START, WS_EXIT, WS_W, WS_H, WS_D;

static void P150_CHAIN(int A, int B, char DIR)
{
    if (WS_MAP[A] == 'X' || WS_MAP[B] == 'X') return;
    WS_EDGES++;
    WS_FROM[WS_EDGES] = A;
    WS_TO[WS_EDGES] = B;
    WS_DIR[WS_EDGES] = DIR;
    WS_NEXT[WS_EDGES] = WS_HEAD[A];
    WS_HEAD[A] = WS_EDGES;
}

static void P100_LOAD(void)
{
    int I, P;
    printf("MZ001A ENTER WIDTH, HEIGHT, DEPTH, THEN MAP RECORDS\n");
    scanf("%d%d%d", &WS_W, &WS_H, &WS_D);
    P = WS_W * WS_H;
    for (I = 0; I < P * WS_D; I++) {
        scanf(" %c", &WS_MAP[I]);
        if (WS_MAP[I] == 'S') WS_START = I;
        if (WS_MAP[I] == 'E') WS_EXIT = I;
        if (I % WS_W != 0) { P150_CHAIN(I, I - 1, 'W'); P150_CHAIN(I - 1, I, 'E'); }
        if (I % P >= WS_W) { P150_CHAIN(I, I - WS_W, 'N'); P150_CHAIN(I - WS_W, I, 'S'); }
        if (I >= P) { P150_CHAIN(I, I - P, 'U'); P150_CHAIN(I - P, I, 'D'); }
    }
    printf("MZ002I RECORDS READ ........ %05d\n", WS_H * WS_D);
    printf("MZ003I ARCS BUILT .......... %05d\n", WS_EDGES);
}

static void P200_SEARCH(void)
{
    int GET = 0, PUT = 0, K;
    WS_VIA[WS_START] = -1;
    WS_QUEUE[PUT++] = WS_START;
    while (GET < PUT)
        for (K = WS_HEAD[WS_QUEUE[GET++]]; K != 0; K = WS_NEXT[K])
            if (WS_VIA[WS_TO[K]] == 0) {
                WS_VIA[WS_TO[K]] = K;
                WS_QUEUE[PUT++] = WS_TO[K];
            }
}

static void P300_REPORT(void)
{
    int N = 0, V, I;
    if (WS_VIA[WS_EXIT] == 0) {
        printf("MZ009W EXIT CANNOT BE REACHED FROM START\n");
        return;
    }
    for (V = WS_EXIT; V != WS_START; V = WS_FROM[WS_VIA[V]]) WS_OUT[N++] = WS_DIR[WS_VIA[V]];
    printf("MZ004I MINIMUM STEPS ....... %05d\n", N);
    for (I = 0; I < N; I++) {
        if (I % 10 == 0) printf("MZ005I ROUTE ............... ");
        printf("%c%c", WS_OUT[N - 1 - I], I % 10 == 9 || I == N - 1 ? '\n' : '/');
    }
}

int main(void)
{
    P100_LOAD();
    P200_SEARCH();
    P300_REPORT();
    printf("MZ099I END OF JOB\n");
    return 0;
}
