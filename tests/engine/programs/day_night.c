// BOJ 16933. A state enters a cell again only with fewer walls broken at that time of day.
#include <stdio.h>
#include <string.h>

typedef struct { short y, x; int broken, cells; } State;
static char grid[1000][1001], fewest[1000][1000][2];
static State queue[1 << 22];
static unsigned head, tail;
static const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

static void add(int y, int x, int broken, int cells) {
  if (fewest[y][x][cells % 2] <= broken) return;
  fewest[y][x][cells % 2] = broken;
  queue[tail++ % (1 << 22)] = (State){y, x, broken, cells};
}

int main(void) {
  int n, m, k;
  scanf("%d %d %d", &n, &m, &k);
  for (int y = 0; y < n; y++) scanf("%s", grid[y]);
  memset(fewest, k + 1, sizeof fewest);
  add(0, 0, 0, 1);
  while (head < tail) {
    State s = queue[head++ % (1 << 22)];
    if (s.y == n - 1 && s.x == m - 1) return printf("%d\n", s.cells), 0;
    int is_day = s.cells % 2;
    for (int d = 0; d < 4; d++) {
      int y = s.y + dy[d], x = s.x + dx[d];
      if (y < 0 || x < 0 || y >= n || x >= m) continue;
      if (grid[y][x] == '0') add(y, x, s.broken, s.cells + 1);
      else if (is_day) add(y, x, s.broken + 1, s.cells + 1);
      else add(s.y, s.x, s.broken, s.cells + 1);
    }
  }
  puts("-1");
  return 0;
}
