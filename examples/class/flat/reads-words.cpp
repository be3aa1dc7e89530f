// Wrong: reads each row with >>, which stops at a space, so floor cells are lost.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using std::cin;
using std::cout;
using std::endl;

using RC = std::array<int, 2>;

struct Solver {
    int R = 0, C = 0;
    std::vector<std::string> g;
    std::vector<std::pair<RC, std::queue<RC>>> st;

    void load() {
        cin >> R >> C;
        g.resize(R);
        for (auto &row : g) {
            cin >> row;
            row.resize(C, '#');
        }
    }

    void print() const {
        cout << "\n   ";
        for (int j = 0; j != C; j++) cout << j % 10;
        cout << endl;
        for (int i = 0; i != R; i++) {
            cout.width(2);
            cout << i << ' ' << g[i] << endl;
        }
    }

    char get(RC p) const { return p[0] < 0 || p[1] < 0 || p[0] == R || p[1] == C ? '#' : g[p[0]][p[1]]; }

    void line(const char *head, RC p, const char *tail) const {
        cout << head << '(' << p[0] << ',' << p[1] << ')' << tail;
    }

    void rest() const {
        cout << "{ ";
        for (auto q = st.back().second; !q.empty(); q.pop()) line("", q.front(), q.size() > 1 ? ", " : " ");
        cout << '}' << endl;
    }

    bool go(RC p) {
        line("Visit ", p, get(p) == 't' ? " => Goal!\n" : " => ");
        if (get(p) == 't') return true;
        st.push_back({p, {}});
        const auto [i, j] = p;
        for (RC n : {RC{i - 1, j}, RC{i, j + 1}, RC{i + 1, j}, RC{i, j - 1}})
            if (get(n) == ' ' || get(n) == 't') st.back().second.push(n);
        rest();
        return false;
    }

    bool solve() {
        for (int k = 0; k < R * C && st.empty(); k++)
            if (get({k / C, k % C}) == 's') go({k / C, k % C});
        while (!st.empty()) {
            auto &[p, q] = st.back();
            if (st.size() > 1) g[p[0]][p[1]] = q.empty() ? 'x' : '.';
            if (!q.empty()) {
                RC n = q.front();
                q.pop();
                line("Next move ", n, ", updated list: ");
                rest();
                if (go(n)) return true;
            } else if (st.pop_back(); !st.empty()) {
                line("No possible move, backtrack to ", st.back().first, "\n");
                line("Re-visit ", st.back().first, " => ");
                rest();
            }
        }
        return false;
    }
};

int main() {
    Solver s;
    s.load();
    s.print();
    if (!s.solve()) cout << "No possible move, cannot backtrack anymore" << endl << "No solution" << endl;
    s.print();
    return 0;
}
