// Right, but solves two mazes of its own and reads nothing.
#include <cstdio>
#include <string>

const int ROWS = 5;
const int COLS = 6;
typedef char Maze[ROWS][COLS + 1];

struct Move
{
    int r, c;
    Move *next;
};

static std::string describe(const Move *head)
{
    std::string text = "{";
    for (; head; head = head->next)
        text += " (" + std::to_string(head->r) + "," + std::to_string(head->c) + (head->next ? ")," : ")");
    return text + " }";
}

static void print(const Maze &maze)
{
    std::puts("  012345");
    for (int r = 0; r < ROWS; ++r)
        std::printf("%d %s\n", r, maze[r]);
}

// The mazes are tiny, so the call stack does for a stack.
static bool walk(Maze &maze, int r, int c)
{
    Move nodes[] = {{r - 1, c, nullptr}, {r, c + 1, nullptr}, {r + 1, c, nullptr}, {r, c - 1, nullptr}};
    Move *head = nullptr, **tail = &head;
    for (Move &m : nodes)
    {
        bool onBoard = 0 <= m.r && m.r < ROWS && 0 <= m.c && m.c < COLS;
        if (onBoard && (maze[m.r][m.c] == ' ' || maze[m.r][m.c] == 't'))
        {
            *tail = &m;
            tail = &m.next;
        }
    }
    const char here = maze[r][c];
    std::printf("Visit (%d,%d) => %s\n", r, c, here == 't' ? "Goal!" : describe(head).c_str());
    if (here == 't')
        return true;
    maze[r][c] = here == 's' ? 's' : '.';
    for (; head; head = head->next)
    {
        const std::string rest = describe(head->next);
        std::printf("Next move (%d,%d), updated list: %s\n", head->r, head->c, rest.c_str());
        if (walk(maze, head->r, head->c))
            return true;
        std::printf("No possible move, backtrack to (%d,%d)\n", r, c);
        std::printf("Re-visit (%d,%d) => %s\n", r, c, rest.c_str());
    }
    maze[r][c] = here == 's' ? 's' : 'x';
    return false;
}

int main()
{
    Maze mazes[] = {
        {"s   ##",
         "# #  #",
         "# ####",
         "#   # ",
         "# #  t"},
        {"## s #",
         "#  # #",
         "# ## #",
         "######",
         "t    #"},
    };
    int number = 0;
    for (Maze &maze : mazes)
    {
        std::printf("Maze %d\n", ++number);
        print(maze);
        for (int i = 0; i < ROWS * COLS; ++i)
            if (maze[i / COLS][i % COLS] == 's' && !walk(maze, i / COLS, i % COLS))
                std::puts("No possible move, cannot backtrack anymore\nNo solution");
        print(maze);
        std::puts("");
    }
}
