// BOJ 16946.
#include <stdio.h>

static char grid[1002][1003];
static int label[1002][1002], size[500002], stack[1000000];
static const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

static void flood(int y, int x, int region) {
  int top = 0;
  label[y][x] = region;
  for (stack[top++] = y << 10 | x; top; size[region]++) {
    int cell = stack[--top];
    for (int d = 0; d < 4; d++) {
      y = (cell >> 10) + dy[d], x = (cell & 1023) + dx[d];
      if (grid[y][x] != '0' || label[y][x]) continue;
      label[y][x] = region;
      stack[top++] = y << 10 | x;
    }
  }
}

int main(void) {
  int n, m, regions = 0;
  scanf("%d %d", &n, &m);
  for (int y = 1; y <= n; y++) scanf("%s", grid[y] + 1);
  for (int y = 1; y <= n; y++)
    for (int x = 1; x <= m; x++)
      if (grid[y][x] == '0' && !label[y][x]) flood(y, x, ++regions);
  for (int y = 1; y <= n; y++, puts(" \r")) {
    for (int x = 1; x <= m; x++) {
      int total = 1, around[4];
      for (int d = 0; d < 4; d++) {
        int region = around[d] = label[y + dy[d]][x + dx[d]];
        for (int e = 0; e < d; e++) if (around[e] == region) region = 0;
        total += size[region];
      }
      printf("%d", grid[y][x] == '1' ? total % 10 : 0);
    }
  }
  return 0;
}
