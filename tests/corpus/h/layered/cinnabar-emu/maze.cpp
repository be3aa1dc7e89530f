// maze.cpp : This file contains the 'main' function. Program execution begins and ends there.
#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;
#define INF 99

int main()
{
	int w, h, d, s = 0, e = 0;
	cout << "Enter width: ";
	cin >> w;
	cout << "Enter height: ";
	cin >> h;
	cout << "Enter depth: ";
	cin >> d;
	cout << "Enter maze below.\n";
	int n = w * h * d;
	vector<char> c(n);
	vector<vector<char> > g(n, vector<char>(n, 0));
	for (int i = 0; i < n; i++)
	{
		cin >> c[i];
		if (c[i] == 'S') s = i;
		if (c[i] == 'E') e = i;
		if (c[i] == 'X') continue;
		if (i % w && c[i - 1] != 'X') g[i][i - 1] = 'W', g[i - 1][i] = 'E';
		if (i / w % h && c[i - w] != 'X') g[i][i - w] = 'N', g[i - w][i] = 'S';
		if (i >= w * h && c[i - w * h] != 'X') g[i][i - w * h] = 'U', g[i - w * h][i] = 'D';
	}
	// dijkstra from the exit
	vector<int> dist(n, INF), nxt(n), done(n, 0);
	dist[e] = 0;
	for (int k = 0; k < n; k++)
	{
		int u = -1, low = INF;
		for (int i = 0; i < n; i++)
			if (!done[i] && dist[i] < low) { low = dist[i]; u = i; }
		if (u == -1) break;
		done[u] = 1;
		for (int v = 0; v < n; v++)
			if (g[u][v] && low + 1 < dist[v]) { dist[v] = low + 1; nxt[v] = u; }
	}
	if (dist[s] == INF)
		cout << "Exit not reachable.\n";
	else
	{
		cout << "Optimal Path Cost: " << dist[s] << "\nOptimal Path:\n";
		for (int u = s; u != e; u = nxt[u]) cout << g[u][nxt[u]] << ' ';
		cout << "\n";
	}
	//system("pause");
	return 0;
}
