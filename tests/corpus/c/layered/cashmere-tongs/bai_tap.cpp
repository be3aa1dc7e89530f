// sorry teacher my english is not so good. i learn c++ 2 month
#include <iostream>
#include <vector>
using namespace std;

char o[12][62][62];
vector<int> ke[130000];   // danh sach ke (adjacency list), number is floor*10000+row*100+col
int xa[130000], truoc[130000], hang[130000];

int main()
{
    int rong, cao, sau, bd = 0, kt = 0;
    cout << "hello teacher, please give me width: ";
    cin >> rong;
    cout << "ok, give me height: ";
    cin >> cao;
    cout << "ok, give me depth: ";
    cin >> sau;
    cout << "ok now give me the maze (" << cao * sau << " line)" << endl;
    for (int t = 1; t <= sau; t++)
        for (int i = 1; i <= cao; i++)
            for (int j = 1; j <= rong; j++)
            {
                cin >> o[t][i][j];
                int so = t * 10000 + i * 100 + j;
                if (o[t][i][j] == 'S') bd = so;
                if (o[t][i][j] == 'E') kt = so;
                if (o[t][i][j] == 'X') continue;
                if (t > 1 && o[t - 1][i][j] != 'X') { ke[so].push_back(so - 10000); ke[so - 10000].push_back(so); }
                if (i > 1 && o[t][i - 1][j] != 'X') { ke[so].push_back(so - 100); ke[so - 100].push_back(so); }
                if (j > 1 && o[t][i][j - 1] != 'X') { ke[so].push_back(so - 1); ke[so - 1].push_back(so); }
            }
    int dau = 0, cuoi = 0;
    hang[cuoi++] = kt;
    truoc[kt] = kt;
    while (dau < cuoi)
    {
        int u = hang[dau++];
        for (unsigned k = 0; k < ke[u].size(); k++)
        {
            int v = ke[u][k];
            if (truoc[v] == 0) { truoc[v] = u; xa[v] = xa[u] + 1; hang[cuoi++] = v; }
        }
    }
    int chon;
hoi:
    cout << endl << "you want what? press 1 for see how many step, press 2 for see the way, press 9 for stop: ";
    if (!(cin >> chon) || chon == 9) { cout << "bye bye teacher" << endl; return 0; }
    if (chon != 1 && chon != 2) cout << "i dont have this number" << endl;
    else if (truoc[bd] == 0) cout << "this maze cannot go out, have wall block" << endl;
    else if (chon == 1) cout << "most short is " << xa[bd] << " step" << endl;
    else
    {
        for (int u = bd; u != kt; u = truoc[u])
        {
            int h = truoc[u] - u;
            if (h == 1) cout << "go east, ";
            if (h == -1) cout << "go west, ";
            if (h == 100) cout << "go south, ";
            if (h == -100) cout << "go north, ";
            if (h == 10000) cout << "go down, ";
            if (h == -10000) cout << "go up, ";
        }
        cout << "finish! all is " << xa[bd] << " step" << endl;
    }
    goto hoi;
}
