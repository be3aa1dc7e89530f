#include <cstdio>
#include "maze.h"
#include "../include/containers.hpp"

struct State { Cell at; List<Cell> todo; bool seen; };

static void dump(const List<Cell>& l) {
    std::printf("{");
    for (auto* k = l.first; k; k = k->next) std::printf(" (%d,%d)%s", k->value.r, k->value.c, k->next ? "," : "");
    std::puts(" }");
}

static bool solve(Maze& m, Cell s, Cell t) {
    Stack<State> st;
    st.push({s, {}, false});
    for (;;) {
        State& cur = st.top();
        const int r = cur.at.r, c = cur.at.c;
        std::printf("%s (%d,%d) => ", cur.seen ? "Re-visit" : "Visit", r, c);
        if (r == t.r && c == t.c) { std::puts("Goal!"); return true; }
        // moves can go stale when the maze has a cycle, so rebuild each time
        while (!cur.todo.empty()) cur.todo.shift();
        for (Cell n : {Cell{r-1,c}, Cell{r,c+1}, Cell{r+1,c}, Cell{r,c-1}})
            if (m.open(n)) cur.todo.append(n);
        cur.seen = true;
        dump(cur.todo);
        if (cur.todo.empty()) {
            m.mark(cur.at, 'x');
            st.pop();
            if (st.empty()) { std::puts("No possible move, cannot backtrack anymore"); return false; }
            std::printf("No possible move, backtrack to (%d,%d)\n", st.top().at.r, st.top().at.c);
            continue;
        }
        m.mark(cur.at, '.');
        Cell n = cur.todo.shift();
        std::printf("Next move (%d,%d), updated list: ", n.r, n.c);
        dump(cur.todo);
        st.push({n, {}, false});
    }
}

int main(int argc, char** argv) {
    Maze m;
    if (argc != 2 || !m.load(argv[1])) { std::fprintf(stderr, "usage: %s <maze file>\n", argv[0]); return 2; }
    Cell s{}, t{};
    m.endpoints(s, t);
    m.print();
    std::printf("start = (%d,%d), target = (%d,%d)\n\n", s.r, s.c, t.r, t.c);
    if (!solve(m, s, t)) std::puts("No solution");
    std::puts("");
    m.print();
}
