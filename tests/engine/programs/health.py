# LeetCode 3286, with the judge's input text on standard input.
import heapq

given = eval(f"dict({open(0).read()})")
grid, health = given["grid"], given["health"]
n, m = len(grid), len(grid[0])
heap = [(grid[0][0], 0, 0)]
seen = {(0, 0)}
while True:
    lost, y, x = heapq.heappop(heap)
    if (y, x) == (n - 1, m - 1):
        break
    for ny, nx in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
        if 0 <= ny < n and 0 <= nx < m and (ny, nx) not in seen:
            seen.add((ny, nx))
            heapq.heappush(heap, (lost + grid[ny][nx], ny, nx))
print("true" if lost < health else "false")
