# BOJ 14923.
from collections import deque

n, m = map(int, input().split())
sy, sx = (int(word) - 1 for word in input().split())
gy, gx = (int(word) - 1 for word in input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
seen = [[[False] * m for _ in range(n)] for _ in range(2)]
seen[0][sy][sx] = True
queue = deque([(sy, sx, 0, 0)])
while queue:
    y, x, broken, moves = queue.popleft()
    if (y, x) == (gy, gx):
        print(moves)
        exit()
    for ny, nx in (y, x - 1), (y - 1, x), (y, x + 1), (y + 1, x):
        if 0 <= ny < n and 0 <= nx < m:
            after = broken + grid[ny][nx]
            if after < 2 and not seen[after][ny][nx]:
                seen[after][ny][nx] = True
                queue.append((ny, nx, after, moves + 1))
print(-1)
