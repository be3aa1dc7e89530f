#include <stdio.h>
/* I study biology and we did only 3 weeks of C so please be kind.
   The idea is a slime mould, it grows 1 square every hour in all directions. */

char dish[12][60][62];
int hour[12][60][60];
int W, H, D, grew;

void grow(int a, int b, int c, int t)
{
    if (a < 0 || b < 0 || c < 0) return;
    if (a >= D || b >= H || c >= W) return;
    if (dish[a][b][c] == 'X') return;
    if (hour[a][b][c] != -1) return;
    hour[a][b][c] = t;
    grew = 1;
}

int main()
{
    int a, b, c, t, sa = 0, sb = 0, sc = 0;
    printf("Type the width and press enter\n");
    scanf("%d", &W);
    printf("You typed %d. Type the height and press enter\n", W);
    scanf("%d", &H);
    printf("You typed %d. Type the depth and press enter\n", H);
    scanf("%d", &D);
    printf("You typed %d. Now type the maze (BIG letters only)\n", D);
    for (a = 0; a < D; a++)
    for (b = 0; b < H; b++)
    {
        scanf("%s", dish[a][b]);
        for (c = 0; c < W; c++)
        {
            hour[a][b][c] = -1;
            if (dish[a][b][c] == 'E') hour[a][b][c] = 0;
            if (dish[a][b][c] == 'S') { sa = a; sb = b; sc = c; }
        }
    }
    grew = 1;
    for (t = 0; grew == 1; t++)
    {
        grew = 0;
        for (a = 0; a < D; a++) for (b = 0; b < H; b++) for (c = 0; c < W; c++)
        if (hour[a][b][c] == t)
        {
            grow(a + 1, b, c, t + 1); grow(a - 1, b, c, t + 1);
            grow(a, b + 1, c, t + 1); grow(a, b - 1, c, t + 1);
            grow(a, b, c + 1, t + 1); grow(a, b, c - 1, t + 1);
        }
    }
    a = sa; b = sb; c = sc;
    if (hour[a][b][c] == -1)
    {
        printf("RESULT: negative. The start and the exit are not connected.\n");
        return 0;
    }
    printf("RESULT: positive. The smallest amount of steps is %d.\n", hour[a][b][c]);
    printf("From the start please walk like this:\n");
    for (t = hour[a][b][c] - 1; t >= 0; t--)
    {
        if (c < W - 1 && hour[a][b][c + 1] == t) { c++; printf("one to the east. "); }
        else if (c > 0 && hour[a][b][c - 1] == t) { c--; printf("one to the west. "); }
        else if (b < H - 1 && hour[a][b + 1][c] == t) { b++; printf("one to the south. "); }
        else if (b > 0 && hour[a][b - 1][c] == t) { b--; printf("one to the north. "); }
        else if (a > 0 && hour[a - 1][b][c] == t) { a--; printf("one floor up. "); }
        else { a++; printf("one floor down. "); }
    }
    printf("\nThat is all thank you\n");
    return 0;
}
