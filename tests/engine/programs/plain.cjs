// BOJ 2178.
const [header, ...grid] = require('node:fs').readFileSync('/dev/stdin').toString().split('\n');
const [n, m] = header.split(' ').map(Number);
const cells = Array.from({ length: n }, () => Array(m).fill(0));
const queue = [[0, 0]];
cells[0][0] = 1;
for (const [y, x] of queue) {
  for (let d = 0; d < 4; d++) {
    const [ny, nx] = [y + [0, 1, 0, -1][d], x + [1, 0, -1, 0][d]];
    if (grid[ny]?.[nx] !== '1' || cells[ny][nx]) continue;
    cells[ny][nx] = cells[y][x] + 1;
    queue.push([ny, nx]);
  }
}
console.log(cells[n - 1][m - 1]);
