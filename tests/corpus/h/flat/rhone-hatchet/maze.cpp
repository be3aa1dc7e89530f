#include <stack>
#include "list.h"
using namespace std;
#define ROWS 4
#define COLS 4

// Sample 4
char a[ROWS][COLS] = { {'#','s','#','#'}, {'#',' ','#',' '}, {'t',' ',' ',' '}, {'#',' ','#',' '} };

void print()
{
    cout << "  0123\n";
    for (int r = 0; r < ROWS; r++) { cout << r << " "; for (int c = 0; c < COLS; c++) cout << a[r][c]; cout << "\n"; }
}
void where(char k, int& row, int& col)
{
    for (int r = 0; r < ROWS; r++) for (int c = 0; c < COLS; c++) if (a[r][c] == k) { row = r; col = c; }
}
bool walk(int r, int c) { return r >= 0 && c >= 0 && r < ROWS && c < COLS && (a[r][c] == ' ' || a[r][c] == 't'); }

int main()
{
    stack<int> rs, cs;
    stack<List> ls;
    int r, c, er, ec;
    where('s', r, c);
    where('t', er, ec);
    print();
    rs.push(r); cs.push(c);
    while (!rs.empty())
    {
        r = rs.top(); c = cs.top();
        if (r == er && c == ec) { cout << "Visit (" << r << "," << c << ") => Goal!\n"; break; }
        if (ls.size() < rs.size())
        {
            List l;
            if (walk(r - 1, c)) l.insert(r - 1, c); //up
            if (walk(r, c + 1)) l.insert(r, c + 1); //right
            if (walk(r + 1, c)) l.insert(r + 1, c); //down
            if (walk(r, c - 1)) l.insert(r, c - 1); //left
            ls.push(l);
            cout << "Visit";
        }
        else cout << "Re-visit";
        cout << " (" << r << "," << c << ") => "; ls.top().print();
        if (ls.top().head)
        {
            if (a[r][c] == ' ') a[r][c] = '.';
            ListNode* n = ls.top().remove();
            cout << "Next move (" << n->row << "," << n->col << "), updated list: "; ls.top().print();
            rs.push(n->row); cs.push(n->col);
        }
        else
        {
            if (a[r][c] != 's') a[r][c] = 'x';
            rs.pop(); cs.pop(); ls.pop();
            if (rs.empty()) cout << "No possible move, cannot backtrack anymore\nNo solution\n";
            else cout << "No possible move, backtrack to (" << rs.top() << "," << cs.top() << ")\n";
        }
    }
    print();
}
