/* MAZEBOT 3000 - written like the firmware for my line follower: no malloc */
#include <stdio.h>

#define H 5
#define W 7

static char track[H][W + 1] = {
    "#######",
    "#s    #",
    "# ### #",
    "#  t# #",
    "#######",
};

typedef struct link { int y, x; struct link *next; } link_t;
typedef struct { int y, x; link_t *todo; } frame_t;

static link_t pool[H * W * 4];
static frame_t stack[H * W];
static int used, sp, tick;

static void lcd(const char *title)
{
    printf("#### %s ####\n", title);
    for (int y = 0; y < H; y++) printf("%02d: %s\n", y, track[y]);
}

static void scan(char ch, int *py, int *px)
{
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            if (track[y][x] == ch) { *py = y; *px = x; }
}

static link_t **sense(link_t **end, int y, int x)
{
    if (track[y][x] != ' ' && track[y][x] != 't') return end;
    pool[used] = (link_t){y, x, NULL};
    *end = &pool[used++];
    printf(" (%02d,%02d)", y, x);
    return &(*end)->next;
}

static void push(int y, int x)
{
    link_t **end = &stack[sp].todo;
    stack[sp++] = (frame_t){y, x, NULL};
    printf("T%03d FWD (%02d,%02d) FREE:", tick++, y, x);
    if (y - 1 >= 0) end = sense(end, y - 1, x);
    if (x + 1 < W)  end = sense(end, y, x + 1);
    if (y + 1 < H)  end = sense(end, y + 1, x);
    if (x - 1 > 0)  end = sense(end, y, x - 1);
    printf("\n");
}

static void pop(void)
{
    if (--sp == 0) return;
    track[stack[sp].y][stack[sp].x] = 'x';
    printf("T%03d REV (%02d,%02d)\n", tick++, stack[sp - 1].y, stack[sp - 1].x);
}

int main(void)
{
    int sy = 0, sx = 0, ty = 0, tx = 0;
    puts("  [o_o]  MAZEBOT 3000\n  /|_|\\  self test OK\n");
    lcd("TRACK");
    scan('s', &sy, &sx);
    scan('t', &ty, &tx);
    push(sy, sx);
    while (sp) {
        link_t *l = stack[sp - 1].todo;
        if (!l) { pop(); continue; }
        stack[sp - 1].todo = l->next;
        if (l->y == ty && l->x == tx) break;
        if (track[l->y][l->x] == ' ') { track[l->y][l->x] = '.'; push(l->y, l->x); }
    }
    if (sp) printf("T%03d FWD (%02d,%02d) TARGET FOUND *beep*\n", tick, ty, tx);
    else puts("HALT: NO SOLUTION");
    lcd("RESULT");
    return 0;
}
