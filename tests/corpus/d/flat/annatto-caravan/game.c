#include <stdio.h>
#include <string.h>

/* I made it like an arcade game because only numbers is boring */
char levels[3][50][51] = {
    {"#s##", "# ##", "# ##", "#t##"},
    {"s    #", "## # #", "#  ###", "# #  t", "#   ##"},
    {"s  #t", "# ###", "#    "}
};
char screen[50][51];
int tall, wide;

struct save { int y, x, tried; } saves[2501];
int slots = 0;

void push(int y, int x) { saves[slots].y = y; saves[slots].x = x; saves[slots].tried = 0; slots++; }
void pop(void) { slots--; }

void draw(void) {
    int y;
    for (y = 0; y < tall; y++) printf("    ::%s::\n", screen[y]);
}

void play(int level) {
    char *button[4] = {"^", ">", "v", "<"};
    int y, x, score = 0, cleared = 0;
    memcpy(screen, levels[level], sizeof screen);
    for (tall = 0; tall < 50 && screen[tall][0]; tall++);
    wide = strlen(screen[0]);
    printf("\n  -= LEVEL %d =-\n", level + 1);
    draw();
    slots = 0;
    for (y = 0; y < tall; y++)
        for (x = 0; x < wide; x++) {
            if (screen[y][x] == 's') { push(y, x); printf("PLAYER spawns at (%d,%d)\n", y, x); }
            if (screen[y][x] == 't') printf("TREASURE waits at (%d,%d)\n", y, x);
        }
    while (!cleared) {
        struct save *p = &saves[slots - 1];
        y = p->y;
        x = p->x;
        if (p->tried == 4) {
            if (screen[y][x] != 's') screen[y][x] = 'x';
            pop();
            if (slots <= 1) break;
            printf("  OUCH dead end! respawn at (%d,%d)\n", saves[slots - 1].y, saves[slots - 1].x);
            score -= 5;
            continue;
        }
        switch (p->tried++) {
            case 0: y--; break;
            case 1: x++; break;
            case 2: y++; break;
            case 3: x--; break;
        }
        if (y < 0 || x < 0 || y >= tall || x >= wide) continue;
        if (screen[y][x] != ' ' && screen[y][x] != 't') continue;
        printf("  press [%s] player runs to (%d,%d)\n", button[p->tried - 1], y, x);
        score += 10;
        if (screen[y][x] == 't') cleared = 1;
        else { screen[y][x] = '.'; push(y, x); }
    }
    puts(cleared ? "TREASURE FOUND - LEVEL CLEAR!" : "GAME OVER - there is no way");
    draw();
    printf("SCORE %d\n", score);
}

int main(void) {
    int level;
    puts("=========================\n   M A Z E   Q U E S T\n=========================");
    for (;;) {
        printf("Select level 1-3 (9 = power off): ");
        if (scanf("%d", &level) != 1 || level == 9) break;
        if (level >= 1 && level <= 3) play(level - 1);
        else puts("That level is DLC, sorry");
    }
    return 0;
}
