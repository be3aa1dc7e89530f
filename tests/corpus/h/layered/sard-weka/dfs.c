/* finds a path with backtracking. its not always the shortest one, i didnt do parts 3 and 4 */
#include <stdio.h>

char maze[20][100][102];
char path[200000];
int W, H, D;

int go(int z, int y, int x, int n, char how) {
  if (z < 0 || y < 0 || x < 0 || z >= D || y >= H || x >= W) return 0;
  if (maze[z][y][x] == 'X') return 0;
  path[n] = how;
  if (maze[z][y][x] == 'E') return n;
  maze[z][y][x] = 'X';
  int r;
  if ((r = go(z, y - 1, x, n + 1, 'N'))) return r;
  if ((r = go(z, y + 1, x, n + 1, 'S'))) return r;
  if ((r = go(z, y, x + 1, n + 1, 'E'))) return r;
  if ((r = go(z, y, x - 1, n + 1, 'W'))) return r;
  if ((r = go(z - 1, y, x, n + 1, 'U'))) return r;
  return go(z + 1, y, x, n + 1, 'D');
}

int main() {
  int a = 0, b = 0, c = 0;
  printf("Enter width: "); scanf("%d", &W);
  printf("Enter height: "); scanf("%d", &H);
  printf("Enter depth: "); scanf("%d", &D);
  printf("Enter maze below.\n");
  for (int z = 0; z < D; z++)
    for (int y = 0; y < H; y++) {
      scanf("%s", maze[z][y]);
      for (int x = 0; x < W; x++)
        if (maze[z][y][x] == 'S') { a = z; b = y; c = x; }
    }
  int n = go(a, b, c, 0, ' ');
  if (n == 0) printf("No path.\n");
  else {
    printf("A path (suboptimal):");
    for (int i = 1; i <= n; i++) printf(" %c", path[i]);
    printf("\n");
  }
}
