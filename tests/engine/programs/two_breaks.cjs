// AtCoder ARC005 C.
const lines = [];
const reader = require('node:readline').createInterface({ input: process.stdin });
reader.on('line', (line) => lines.push(line));
reader.on('close', () => {
  const [n, m] = lines.shift().split(' ').map(Number);
  const map = lines.join('');
  const seen = new Uint8Array(n * m * 3);
  const queue = [[map.indexOf('s'), 0]];
  for (const [cell, broken] of queue) {
    if (map[cell] === 'g') {
      process.stdout.write('YES\n');
      process.exit(0);
    }
    const x = cell % m;
    for (const next of [cell - m, cell + m, x > 0 ? cell - 1 : -1, x < m - 1 ? cell + 1 : -1]) {
      const after = broken + (map[next] === '#');
      if (!map[next] || after > 2 || seen[next * 3 + after]) continue;
      seen[next * 3 + after] = 1;
      queue.push([next, after]);
    }
  }
  console.log('NO');
});
