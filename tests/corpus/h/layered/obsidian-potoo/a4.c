#include <stdio.h>
#define MAX 60000

char m[MAX];
int list[MAX][10], cnt[MAX], prev[MAX], dist[MAX], q[MAX];
int w, h, d;

void out(int v)
{
	int p = prev[v];
	if (dist[v] == 0) return;
	out(p);
	if (v/(w*h) != p/(w*h)) printf(v > p ? "D " : "U ");
	else if (v/w != p/w) printf(v > p ? "S " : "N ");
	else printf(v > p ? "E " : "W ");
}

int main()
{
	int i, a, b, s = 0, e = 0, head = 0, tail = 0;
	printf("Enter width: "); scanf("%d", &w);
	printf("Enter height: "); scanf("%d", &h);
	printf("Enter depth: "); scanf("%d", &d);
	printf("Enter maze:\n");
	for (i = 0; i < w*h*d; i++) {
		scanf(" %c", &m[i]);
		if (m[i] == 'S') s = i;
		if (m[i] == 'E') e = i;
		dist[i] = -1;
	}
	for (i = 0; i < w*h*d; i++) {
		int x = i%w, y = i/w%h;
		// look at the squares around this one
		for (a = -1; a <= 1; a++)
			for (b = -1; b <= 1; b++) {
				if (a == 0 && b == 0) continue;
				if (x+b < 0 || x+b >= w || y+a < 0 || y+a >= h) continue;
				if (m[i+a*w+b] != 'X') list[i][cnt[i]++] = i+a*w+b;
			}
		if (i >= w*h && m[i-w*h] != 'X') list[i][cnt[i]++] = i-w*h;
		if (i < w*h*(d-1) && m[i+w*h] != 'X') list[i][cnt[i]++] = i+w*h;
	}
	dist[s] = 0;
	q[tail++] = s;
	while (head != tail) {
		a = q[head++];
		for (i = 0; i < cnt[a]; i++) {
			b = list[a][i];
			if (dist[b] == -1) { dist[b] = dist[a]+1; prev[b] = a; q[tail++] = b; }
		}
	}
	if (dist[e] == -1) { printf("Exit not reachable.\n"); return 0; }
	printf("Optimal Path Cost: %d\nOptimal Path:\n", dist[e]);
	out(e);
	printf("\n");
	return 0;
}
