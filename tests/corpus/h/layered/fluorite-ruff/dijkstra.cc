#include <cstdio>
#include <set>
#include <string>
#include <vector>
#include <iostream>

struct Vertex { int row, col, lvl, cost, prev; std::vector<int> adj; };

int main() {
	int w, h, d;
	printf("Enter W H D: ");
	std::cin >> w >> h >> d;
	printf("Enter %d lines:\n", h * d);
	std::vector<Vertex> V;
	std::string kinds, ln;
	while ((int)V.size() < w * h * d && std::getline(std::cin, ln)) {
		if (!ln.empty() && ln.back() == '\r') ln.pop_back();
		if ((int)ln.size() != w || !isalpha(ln[0])) continue;
		int r = V.size() / w;
		for (int c = 0; c < w; c++) V.push_back({r % h, c, r / h, 1000000000, -1, {}});
		kinds += ln;
	}
	for (int i = 0; i < (int)V.size(); i++) {
		int back[3] = {V[i].col ? i - 1 : -1, V[i].row ? i - w : -1, V[i].lvl ? i - w * h : -1};
		for (int j : back)
			if (j != -1 && kinds[i] != 'X' && kinds[j] != 'X') { V[i].adj.push_back(j); V[j].adj.push_back(i); }
	}
	int s = kinds.find('S'), e = kinds.find('E');
	std::set<std::pair<int, int>> pq = {{0, s}};
	V[s].cost = 0;
	while (!pq.empty()) {
		int u = pq.begin()->second;
		pq.erase(pq.begin());
		for (int v : V[u].adj)
			if (V[v].cost > V[u].cost + 1) {
				V[v].cost = V[u].cost + 1;
				V[v].prev = u;
				pq.insert({V[v].cost, v});
			}
	}
	if (V[e].prev < 0) { printf("There's no way to reach the exit.\n"); return 0; }
	printf("Shortest distance from S to E: %d\n", V[e].cost);
	std::vector<int> p;
	for (int v = e; v >= 0; v = V[v].prev) p.push_back(v);
	while (!p.empty()) {
		Vertex &v = V[p.back()];
		printf("  level %d, row %d, col %d\n", v.lvl + 1, v.row + 1, v.col + 1);
		p.pop_back();
	}
}
