# BOJ 1261.
import sys
from collections import deque

input = sys.stdin.readline
m, n = map(int, input().split())
grid = [input().strip() for _ in range(n)]
cost = [[-1] * m for _ in range(n)]
cost[0][0] = 0
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for ny, nx in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
        if 0 <= ny < n and 0 <= nx < m and cost[ny][nx] < 0:
            if grid[ny][nx] == "1":
                cost[ny][nx] = cost[y][x] + 1
                queue.append((ny, nx))
            else:
                cost[ny][nx] = cost[y][x]
                queue.appendleft((ny, nx))
print(cost[n - 1][m - 1])
