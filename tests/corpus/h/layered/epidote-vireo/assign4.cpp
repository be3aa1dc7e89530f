#include <iostream>
#include <stack>
#include <queue>
using namespace std;

const int MAXV = 100000;
int nbr[MAXV][6], deg[MAXV], parentOf[MAXV];
char label[MAXV][6], took[MAXV], cell[MAXV];
int n, src, dest;

void addEdge(int a, int b, char c) { nbr[a][deg[a]] = b; label[a][deg[a]++] = c; }

void enterPuzzle()
{
    int w, h, d;
    cout << "Enter width: "; cin >> w;
    cout << "Enter height: "; cin >> h;
    cout << "Enter depth: "; cin >> d;
    cout << "Enter maze below. Only rows of width " << w << " will be accepted." << endl;
    n = w*h*d;
    for (int i = 0; i < n; i++)
    {
        cin >> cell[i];
        deg[i] = 0;
        if (cell[i] == 'S') src = i;
        else if (cell[i] == 'E') dest = i;
        else if (cell[i] == 'X') continue;
        if (i%w > 0 && cell[i-1] != 'X') { addEdge(i, i-1, 'W'); addEdge(i-1, i, 'E'); }
        if (i/w%h > 0 && cell[i-w] != 'X') { addEdge(i, i-w, 'N'); addEdge(i-w, i, 'S'); }
        if (i/w/h > 0 && cell[i-w*h] != 'X') { addEdge(i, i-w*h, 'U'); addEdge(i-w*h, i, 'D'); }
    }
}

void optimal()
{
    cout << "Finding Solution..." << endl;
    for (int i = 0; i < n; i++) parentOf[i] = -1;
    queue<int> q;
    q.push(src);
    while (!q.empty())
    {
        int u = q.front(); q.pop();
        for (int k = 0; k < deg[u]; k++)
        {
            int v = nbr[u][k];
            if (v != src && parentOf[v] == -1) { parentOf[v] = u; took[v] = label[u][k]; q.push(v); }
        }
    }
    stack<char> st;
    int v = dest;
    while (parentOf[v] != -1) { st.push(took[v]); v = parentOf[v]; }
    if (v == -1)
    {
        cout << "Exit not reachable." << endl;
        return;
    }
    cout << "Optimal Path Cost: " << st.size() << endl << "Optimal Path:" << endl;
    for (; !st.empty(); st.pop()) cout << st.top() << " ";
    cout << endl;
}

int main()
{
    enterPuzzle();
    for (;;)
    {
        int x;
        cout << "1. Solve suboptimally" << endl << "2. Estimate optimal solution cost" << endl << "3. Solve optimally" << endl
             << "4. Enter new puzzle" << endl << "5. Quit" << endl << ":> ";
        cin >> x;
        if (x == 5) break;
        if (x == 4) enterPuzzle();
        else if (x == 3) optimal();
        else cout << "Not implemented. Use optimal instead." << endl;
    }
    cout << "Goodbye!" << endl;
}
