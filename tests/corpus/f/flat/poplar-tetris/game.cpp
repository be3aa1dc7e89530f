// I want to be a game developer so every step is drawn as a frame. @ is the player.
#include <iostream>
#include <memory>
#include <string>
using namespace std;

const int H = 4, W = 6;
char level[H][W + 1] = {
    "s   ##",
    " ## # ",
    "   ## ",
    "#    t",
};

template <class T> class Linked {
    struct N { T v; unique_ptr<N> n; };
    unique_ptr<N> h;
public:
    void push(T v) { h.reset(new N{std::move(v), std::move(h)}); }
    void pop() { auto rest = std::move(h->n); h = std::move(rest); }
    T &top() { return h->v; }
    explicit operator bool() const { return h != nullptr; }
    template <class F> void each(F f) { for (N *p = h.get(); p; p = p->n.get()) f(p->v); }
};
struct Vec { int r, c; };
struct Save { Vec at; Linked<Vec> exits; };
ostream &operator<<(ostream &o, Vec v) { return o << '<' << v.r << ' ' << v.c << '>'; }

void render(Vec player = {-1, -1}) {
    for (int r = 0; r < H; r++) {
        cout << "  ";
        for (int c = 0; c < W; c++) {
            char ch = r == player.r && c == player.c ? '@' : level[r][c];
            int colour = ch == '#' ? 34 : ch == 'x' ? 31 : ch == '.' ? 32 : 93;
            cout << "\033[" << colour << 'm' << ch;
        }
        cout << "\033[0m\n";
    }
}

void spawnPoints(char (&m)[H][W + 1], Vec &s, Vec &t) {
    for (int i = 0; i < H * W; i++) {
        if (m[i / W][i % W] == 's') s = {i / W, i % W};
        if (m[i / W][i % W] == 't') t = {i / W, i % W};
    }
}

Save checkpoint(Vec p) {
    Save s{p, {}};
    for (Vec q : {Vec{p.r, p.c - 1}, Vec{p.r + 1, p.c}, Vec{p.r, p.c + 1}, Vec{p.r - 1, p.c}})
        if (q.r >= 0 && q.c >= 0 && q.r < H && q.c < W && (level[q.r][q.c] == ' ' || level[q.r][q.c] == 't'))
            s.exits.push(q);
    return s;
}

int main() {
    cout << "\033[1m>>> M A Z E   R U N N E R <<<\033[0m\nLEVEL 1\n";
    render();
    Vec s{}, t{};
    spawnPoints(level, s, t);
    Linked<Save> saves;
    saves.push(checkpoint(s));
    int frame = 0, deaths = 0;
    while (saves) {
        Save &cur = saves.top();
        char &tile = level[cur.at.r][cur.at.c];
        cout << "frame " << ++frame << "  player " << cur.at;
        if (cur.at.r == t.r && cur.at.c == t.c) { cout << "  touches the flag\n"; break; }
        cout << "  exits:";
        cur.exits.each([](Vec v) { cout << ' ' << v; });
        cout << (cur.exits ? "\n" : " none, loading last save\n");
        render(cur.at);
        if (tile != 's') tile = cur.exits ? '.' : 'x';
        if (!cur.exits) { saves.pop(); deaths++; continue; }
        Vec next = cur.exits.top();
        cur.exits.pop();
        saves.push(checkpoint(next));
    }
    cout << (saves ? "\033[42m YOU WIN " : "\033[41m GAME OVER - no route ") << "\033[0m\n";
    render();
    cout << "reloads: " << deaths << "   score: " << 1000 - 10 * deaths << '\n';
}
