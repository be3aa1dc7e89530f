/* I drive a taxi in the day so my solver is a satnav.
   I could not get malloc to work so my linked list lives in arrays and the
   "pointer" is the index of the next one (chapter 6 says this is allowed). */
#include <stdio.h>

#define HEIGHT 6
#define WIDTH 7

char town[HEIGHT][WIDTH + 1] = {
    "#  #   ",
    "# ## # ",
    "  s  # ",
    " ## ###",
    " #     ",
    "   ###t"
};

int turn[4 * HEIGHT * WIDTH + 1], after[4 * HEIGHT * WIDTH + 1], used = 0; /* 0 means end of list */
int stackrow[HEIGHT * WIDTH], stackcol[HEIGHT * WIDTH], stacklist[HEIGHT * WIDTH], howmany = 0;
char words[4][6] = {"UP", "RIGHT", "DOWN", "LEFT"};

void showtown(void)
{
int i;
printf("\n");
for (i = 0; i < HEIGHT; i = i + 1) { printf("      %s\n", town[i]); }
printf("\n");
}

void lookup(char t[HEIGHT][WIDTH + 1], char what, int *r, int *c)
{
int i, j;
for (i = 0; i < HEIGHT; i = i + 1) { for (j = 0; j < WIDTH; j = j + 1) { if (t[i][j] == what) { *r = i; *c = j; } } }
}

void road(int r, int c, int which)
{
if (r < 0) return;
if (c < 0) return;
if (r > HEIGHT - 1) return;
if (c > WIDTH - 1) return;
if (town[r][c] != ' ' && town[r][c] != 't') return;
used = used + 1;
turn[used] = which;
after[used] = stacklist[howmany];
stacklist[howmany] = used;
}

void push(int r, int c)
{
stackrow[howmany] = r; stackcol[howmany] = c; stacklist[howmany] = 0;
road(r, c - 1, 3); road(r + 1, c, 2); road(r, c + 1, 1); road(r - 1, c, 0); /* backwards so UP ends up first */
howmany = howmany + 1;
}

int main(void)
{
int r = 0, c = 0, endr = 0, endc = 0, n, meter = 0;
printf("Evening! Hop in. This is the map:\n");
showtown();
lookup(town, 's', &r, &c);
lookup(town, 't', &endr, &endc);
printf("Picking up at (%d,%d), dropping off at (%d,%d).\n", r, c, endr, endc);
push(r, c);
while (1 == 1)
{
    r = stackrow[howmany - 1]; c = stackcol[howmany - 1]; n = stacklist[howmany - 1];
    if (n == 0)
    {
        howmany = howmany - 1; /* this is the pop */
        if (howmany == 0) { printf("Sorry, you can't get there from here. No charge.\n"); meter = 0; break; }
        town[r][c] = 'x';
        printf("No through road. Make a U-turn to (%d,%d). Recalculating...\n", stackrow[howmany - 1], stackcol[howmany - 1]);
    }
    else
    {
        stacklist[howmany - 1] = after[n];
        if (turn[n] == 0) r = r - 1;
        if (turn[n] == 1) c = c + 1;
        if (turn[n] == 2) r = r + 1;
        if (turn[n] == 3) c = c - 1;
        if (town[r][c] == 'x') continue; /* been down there already */
        printf("Go %s to (%d,%d).\n", words[turn[n]], r, c);
        meter = meter + 20;
        if (r == endr && c == endc) { printf("You have arrived at your destination.\n"); break; }
        town[r][c] = '.';
        push(r, c);
    }
}
showtown();
printf("The meter says %d.%02d. Mind how you go!\n", meter / 100, meter % 100);
return 0;
}
