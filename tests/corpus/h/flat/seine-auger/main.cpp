#include <iostream>
#include <cstdio>
using namespace std;

char maze[20][20] = {
    "s#     ",
    " ## ## ",
    " ## ###",
    "       ",
    "### ###",
    "  #   #",
    "#   #  ",
    "t # ## "
};
int height = 8, width = 7;

struct Coord { int i, j; Coord *nxt; };

class Queue   // linked list for the moves
{
public:
    Coord *h = 0, *t = 0;
    void add(int i, int j)
    {
        if (i < 0 or j < 0 or i >= height or j >= width) return;
        if (maze[i][j] != ' ' and maze[i][j] != 't') return;
        Coord *c = new Coord{i, j, 0};
        if (h) t->nxt = c; else h = c;
        t = c;
    }
    void print()
    {
        printf("{ ");
        for (Coord *c = h; c; c = c->nxt) printf(c->nxt ? "(%d,%d), " : "(%d,%d) ", c->i, c->j);
        printf("}\n");
    }
};

struct Entry { int i, j; Queue q; };
struct EntryStack
{
    Entry e[400]; int sp = -1;
    void push(int i, int j) { sp++; e[sp] = Entry(); e[sp].i = i; e[sp].j = j; }
    void pop() { sp--; }
    Entry &top() { return e[sp]; }
} stk;

void printMaze()
{
    printf("  ");
    for (int j = 0; j < width; j++) printf("%d", j);
    for (int i = 0; i < height; i++) printf("\n%d %s", i, maze[i]);
    printf("\n");
}

void findChar(char (&m)[20][20], char c, int &i, int &j)
{
    for (i = 0; i < height; i++) for (j = 0; j < width; j++) if (m[i][j] == c) return;
}

int main()
{
    int i, j, ti, tj;
    findChar(maze, 's', i, j);
    findChar(maze, 't', ti, tj);
    printMaze();
    for (;;)
    {
        printf("Visit (%d,%d) => ", i, j);
        if (i == ti and j == tj) { printf("Goal!\n"); break; }
        stk.push(i, j);
        Queue &q = stk.top().q;
        q.add(i - 1, j); q.add(i, j + 1); q.add(i + 1, j); q.add(i, j - 1);
        q.print();
        if (maze[i][j] != 's') maze[i][j] = q.h ? '.' : 'x';
        while (stk.sp > 0 and !stk.top().q.h)
        {
            stk.pop();
            printf("No possible move, backtrack to (%d,%d)\n", stk.top().i, stk.top().j);
            printf("Re-visit (%d,%d) => ", stk.top().i, stk.top().j);
            stk.top().q.print();
        }
        Coord *c = stk.top().q.h;
        if (!c) { printf("No possible move, cannot backtrack anymore\nNo solution\n"); break; }
        stk.top().q.h = c->nxt;
        i = c->i; j = c->j;
        printf("Next move (%d,%d), updated list: ", i, j);
        stk.top().q.print();
    }
    printMaze();
    return 0;
}
