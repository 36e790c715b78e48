// BOJ 2206 and, with -DREADS_K, BOJ 14442.
#include <stdio.h>

#define SIDE 1001
static char grid[SIDE][SIDE + 1];
static int dist[SIDE][SIDE][11];
static int queue[11000000];
static const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int main(void) {
  int n, m, k = 1, head = 0, tail = 0;
  scanf("%d %d", &n, &m);
#ifdef READS_K
  scanf("%d", &k);
#endif
  for (int y = 0; y < n; y++) scanf("%s", grid[y]);
  dist[0][0][0] = 1;
  queue[tail++] = 0;
  while (head < tail) {
    int state = queue[head++], y = state >> 14, x = state >> 4 & 1023, broken = state & 15;
    if (y == n - 1 && x == m - 1) return printf("%d\n", dist[y][x][broken]), 0;
    for (int d = 0; d < 4; d++) {
      int ny = y + dy[d], nx = x + dx[d];
      if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
      int next = broken + (grid[ny][nx] == '1');
      if (next > k || dist[ny][nx][next]) continue;
      dist[ny][nx][next] = dist[y][x][broken] + 1;
      queue[tail++] = ny << 14 | nx << 4 | next;
    }
  }
  puts("-1");
  return 0;
}
