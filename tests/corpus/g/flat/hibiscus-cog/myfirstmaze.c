// I switched from biology this term so this is my longest program ever.
// To try another maze change the two numbers and the strcpy lines.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char maze[60][61];
int numberOfRows = 4;
int numberOfColumns = 4;

struct idea { int a; int b; struct idea *next; }; // linked list!
int stackA[3600];
int stackB[3600];
struct idea *stackIdeas[3600];
int howMany = 0;

void showTheMaze() {
    int i, j;
    printf("\n");
    for (i = 0; i < numberOfRows; i++) {
        printf("     ");
        for (j = 0; j < numberOfColumns; j++) { printf("%c", maze[i][j]); }
        printf("\n");
    }
    printf("\n");
}

void lookFor(char m[60][61], char letter, int *a, int *b) {
    int i, j;
    for (i = 0; i < numberOfRows; i++) {
        for (j = 0; j < numberOfColumns; j++) {
            if (m[i][j] == letter) { *a = i; *b = j; } // stars took me 2 hours
        }
    }
}

void remember(int a, int b) {
    if (a >= 0) { if (b >= 0) { if (a < numberOfRows) { if (b < numberOfColumns) {
        if (maze[a][b] == ' ' || maze[a][b] == 't') {
            struct idea *n = malloc(sizeof(struct idea));
            n->a = a;
            n->b = b;
            n->next = stackIdeas[howMany - 1];
            stackIdeas[howMany - 1] = n;
        }
    } } } }
}

void push(int a, int b) {
    stackA[howMany] = a;
    stackB[howMany] = b;
    stackIdeas[howMany] = NULL;
    howMany++;
    // backwards on purpose because the new one goes in front
    remember(a, b - 1);
    remember(a + 1, b);
    remember(a, b + 1);
    remember(a - 1, b);
    if (maze[a][b] == ' ') { maze[a][b] = '.'; }
    printf("The ant crawls onto (%d , %d). Is this the goal? ", a, b);
    if (maze[a][b] == 't') { printf("YES!!!\n"); } else { printf("Not yet.\n"); }
}

int main() {
    int sa = 0, sb = 0, ta = 0, tb = 0;
    strcpy(maze[0], "#s##");
    strcpy(maze[1], "# # ");
    strcpy(maze[2], "t   ");
    strcpy(maze[3], "# # ");

    printf("Hi! An ant has to get from s to t. # is a wall, . is its trail and x is a mistake.\n");
    showTheMaze();
    printf("Press ENTER when you are ready...");
    getchar();
    printf("\n");
    lookFor(maze, 's', &sa, &sb);
    lookFor(maze, 't', &ta, &tb);
    push(sa, sb);
    while (1 == 1) {
        int last = howMany - 1;
        struct idea *first = stackIdeas[last];
        if (stackA[last] == ta && stackB[last] == tb) {
            printf("The ant made it. Good job ant.\n");
            break;
        } else if (first != NULL) {
            stackIdeas[last] = first->next;
            if (maze[first->a][first->b] != 'x') { push(first->a, first->b); }
            free(first);
        } else if (howMany == 1) {
            printf("The ant ran out of ideas. There is no solution, poor ant.\n");
            break;
        } else {
            maze[stackA[last]][stackB[last]] = 'x';
            howMany--; // this is pop
            printf("Hmm, blocked. It turns around and goes back to (%d , %d).\n", stackA[last - 1], stackB[last - 1]);
        }
    }
    showTheMaze();
    return 0;
}
