/** Input past a limit: its name, its maker, its error, and the most MiB that refusing it may take. */
export const REFUSALS = [
  ['a huge header', () => '100000 100000\n0', 'too-many-cells', 1],
  ['a header past any integer', () => `${'9'.repeat(400)} 2\n00`, 'too-many-cells', 1],
  ['a header one cell too large', () => '1 16777217\n0', 'too-many-cells', 1],
  ['a header that promises more than comes', () => '4096 4096\n0', 'header-width', 1],
  ['a huge map', () => 'type octile\nheight 99999\nwidth 99999\nmap\n.', 'too-many-cells', 1],
  ['a million open brackets', () => '['.repeat(1e6), 'no-grid', 4],
  ['a million open comments', () => '[/*'.repeat(1e6), 'no-grid', 8],
  ['a row of too many cells', () => '0'.repeat(2 ** 24 + 1), 'too-many-cells', 32],
  ['too many rows', () => '0\n'.repeat(2 ** 24 + 100), 'too-many-cells', 40],
  ['too much text', () => ' '.repeat(2 ** 26 + 1), 'text-too-long', 1],
  ['too many bytes', () => new Uint8Array(2 ** 26 + 1), 'text-too-long', 1],
];
