/* Written the way we write firmware: no heap, fixed buffers, serial-style log. */
#include <stdint.h>
#include <stdio.h>

#define MAP_H 6
#define MAP_W 6

static char g_map[MAP_H][MAP_W + 1] = {
    "s    #",
    " ### #",
    " #   #",
    " # ###",
    " #    ",
    "   ##t",
};

typedef struct move { uint8_t r, c; struct move *next; } move_t;
typedef struct { uint8_t r, c; move_t slot[4], *head; } frame_t;

static frame_t g_stack[MAP_H * MAP_W];
static uint8_t g_seen[MAP_H][MAP_W];
static uint16_t g_sp;

static void map_dump(const char *tag)
{
    for (int r = 0; r < MAP_H; r++)
        printf("%s[%02d] '%s'\n", tag, r, g_map[r]);
}

static void map_find(char (*map)[MAP_W + 1], char key, move_t *out)
{
    for (int i = 0; i < MAP_H * MAP_W; i++)
        if (map[i / MAP_W][i % MAP_W] == key)
            *out = (move_t){ i / MAP_W, i % MAP_W, NULL };
}

static void frame_push(int r, int c)
{
    static const int8_t delta[4][2] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };
    frame_t *f = &g_stack[g_sp++];
    move_t **link = &f->head;

    f->r = r;
    f->c = c;
    g_seen[r][c] = 1;
    printf("PUSH sp=%u row=%d col=%d cand=", g_sp, r, c);
    for (int d = 0; d < 4; d++) {
        int nr = r + delta[d][0], nc = c + delta[d][1];
        if (nr < 0 || nr >= MAP_H || nc < 0 || nc >= MAP_W || g_map[nr][nc] == '#' || g_seen[nr][nc])
            continue;
        g_seen[nr][nc] = 1;
        f->slot[d] = (move_t){ nr, nc, NULL };
        *link = &f->slot[d];
        link = &f->slot[d].next;
        putchar("URDL"[d]);
    }
    *link = NULL;
    puts(f->head ? "" : "-");
}

int main(void)
{
    move_t src = {0}, dst = {0};

    puts("BOOT maze_fw 1.0.3");
    map_dump("IN ");
    map_find(g_map, 's', &src);
    map_find(g_map, 't', &dst);
    frame_push(src.r, src.c);
    while (g_sp) {
        frame_t *f = &g_stack[g_sp - 1];
        move_t *m = f->head;
        if (!m) {
            if (--g_sp)
                g_map[f->r][f->c] = 'x';
            printf("POP  sp=%u row=%d col=%d\n", g_sp, f->r, f->c);
            continue;
        }
        f->head = m->next;
        if (m->r == dst.r && m->c == dst.c) {
            printf("HIT  row=%d col=%d\n", m->r, m->c);
            break;
        }
        g_map[m->r][m->c] = '.';
        frame_push(m->r, m->c);
    }
    puts(g_sp ? "STATUS=OK" : "STATUS=E_NO_PATH");
    map_dump("OUT");
    return 0;
}
