#include <stdio.h>

/* Dijkstra like in the week 9 slides. It took me the whole weekend but it works!! */
#define BIG 99999

char maze[26000];
int friends[26000][6], howMany[26000];
char *way[26000][6];
int distance[26000], finished[26000], previous[26000];
char *arrivedBy[26000];

void makeFriends(int a, int b, char *there, char *back) {
  if (maze[a] == 'X') return;
  if (maze[b] == 'X') return;
  friends[a][howMany[a]] = b; way[a][howMany[a]] = there; howMany[a] = howMany[a] + 1;
  friends[b][howMany[b]] = a; way[b][howMany[b]] = back; howMany[b] = howMany[b] + 1;
}

void tell(int place) {
  if (previous[place] == -1) return;
  tell(previous[place]);
  printf("%s... ", arrivedBy[place]);
}

int main() {
  int width, height, depth, i, s = 0, e = 0;
  printf("Hiya! Width first please -> ");
  scanf("%d", &width);
  printf("Cheers. Height -> ");
  scanf("%d", &height);
  printf("Last one, depth -> ");
  scanf("%d", &depth);
  printf("So that's %d by %d by %d. Type it in, take your time:\n", width, height, depth);
  int everything = width * height * depth;
  for (i = 0; i < everything; i++) {
    scanf(" %c", &maze[i]);
    distance[i] = BIG;
    previous[i] = -1;
    if (maze[i] == 'S') s = i;
    if (maze[i] == 'E') e = i;
    if (i % width > 0) makeFriends(i, i - 1, "west", "east");
    if (i / width % height > 0) makeFriends(i, i - width, "north", "south");
    if (i / width / height > 0) makeFriends(i, i - width * height, "up", "down");
  }
  distance[s] = 0;
  while (1) {
    int best = -1;
    for (i = 0; i < everything; i++)
      if (finished[i] == 0 && distance[i] < BIG && (best == -1 || distance[i] < distance[best])) best = i;
    if (best == -1) break;
    finished[best] = 1;
    for (i = 0; i < howMany[best]; i++) {
      int f = friends[best][i];
      if (distance[best] + 1 < distance[f]) {
        distance[f] = distance[best] + 1;
        previous[f] = best;
        arrivedBy[f] = way[best][i];
      }
    }
  }
  if (distance[e] == -1) {
    printf("Bad luck, that one has no solution.\n");
  } else {
    printf("Right then, off we go: ");
    tell(e);
    printf("and we're out!\nI make that %d steps.\n", distance[e]);
  }
  return 0;
}
