#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

class Maze
{
	bool** matrix;
	int width, height, depth, size, start, finish;
public:
	Maze()
	{
		cout << "Please enter the width: "; cin >> width;
		cout << "Please enter the height: "; cin >> height;
		cout << "Please enter the depth: "; cin >> depth;
		cout << "Please enter the maze:" << endl;
		size = width * height * depth;
		string all, line;
		while ((int)all.length() < size && cin >> line) all.append(line);
		start = all.find("S");
		finish = all.find("E");
		matrix = new bool* [size];
		for (int i = 0; i < size; i++) matrix[i] = new bool[size]();
		for (int i = 0; i < size; i++)
		{
			if (all[i] == 'X') continue;
			int west = i - 1, north = i - width, up = i - width * height;
			if (i % width != 0 && all[west] != 'X') matrix[i][west] = matrix[west][i] = true;
			if (i % (width * height) >= width && all[north] != 'X') matrix[i][north] = matrix[north][i] = true;
			if (up >= 0 && all[up] != 'X') matrix[i][up] = matrix[up][i] = true;
		}
	}

	int show(int* prev, int v)
	{
		if (v == start) return 0;
		int n = show(prev, prev[v]);
		int gap = v - prev[v];
		if (abs(gap) == width * height) cout << (gap < 0 ? "U " : "D ");
		else if (abs(gap) == width) cout << (gap < 0 ? "N " : "S ");
		else cout << (gap < 0 ? "W " : "E ");
		return n + 1;
	}

	void solve()
	{
		int* prev = new int[size];
		int* q = new int[size];
		int tail = 0;
		for (int i = 0; i < size; i++) prev[i] = -1;
		prev[start] = start;
		q[tail++] = start;
		for (int head = 0; head < tail; head++)
			for (int j = 0; j < size; j++)
				if (matrix[q[head]][j] && prev[j] == -1) { prev[j] = q[head]; q[tail++] = j; }
		if (prev[finish] == -1) { cout << "The exit is not reachable." << endl; return; }
		cout << "The optimal path is: ";
		int cost = show(prev, finish);
		cout << endl << "The cost of the optimal path is: " << cost << endl;
	}
};

int main()
{
	Maze m;
	m.solve();
	system("pause");
	return 0;
}
