// Each search in a few lines. After a line's "|" come the events that light it.

/** @type {(condition: string, take: string, body: string) => string} */
const loop = (condition, take, body) => `add(start)|start
while ${condition}
  cell, b = ${take}|take stale
  if cell == goal: return|goal goal-missed
  for next in neighbours(cell):|outside untried
    nb = b + wall[next]
${body}
no route|done`;

const BUDGET = '    if nb > K: continue|over-budget\n';
const LAYERS = `    if visited[next][nb]: continue|seen
    visited[next][nb] = true|add
    queue.push(next, nb)|add`;
const NIGHTS = `    if wall[next] and night: continue|night
${LAYERS.replaceAll('[nb]', '[nb][t]')}
  if night: queue.push(cell, b)  # wait|wait wait-seen`;
const ZERO_ONE = `    if nb >= fewest[next]: continue|seen
    fewest[next] = nb|add add-front
    if wall[next]: deque.push_back(next)|add
    else: deque.push_front(next)|add-front`;

const EACH_WALL = `for removed in [none] + walls:|round
  clear visited; add(start)|start
  while queue:
    cell = queue.pop_front()|take
    if cell == goal: keep best; break|goal
    for next in neighbours(cell):|outside
      if wall but not removed: continue|blocked
      if visited[next]: continue|seen
      mark next; queue.push(next)|add
return best|done`;

const REGIONS = `for each unlabelled floor cell:|start
  while queue: cell = queue.pop_front()|take
    label and push new floor beside it|add seen
for each wall: total = 1|open
  for region in regions beside it:|beside
    if already counted: continue|counted
    total += size[region]|count count-again
  print(total % 10)|write done`;

/** What a mistake writes in place of the right text. @type {Record<string, [RegExp, string]>} */
const MISTAKES = {
  'flat-visited': [/visited\[next\]\[nb\]/g, 'visited[next]'],
  'goal-on-add': [
    / {2}if cell == goal: return\|goal goal-missed\n(.*push\(next, nb\)\|add)/s,
    '  # no goal test here|goal-missed\n$1\n    if next == goal: return|goal',
  ],
  'last-layer': [/cell == goal/, 'cell == goal and b == K'],
  'right-down': [/neighbours\(cell\)/, '[right, down]'],
  'layered-right-down': [/neighbours\(cell\)/, '[right, down]'],
  'ignore-night': [/nb = b \+ wall\[next\]/, '$&  # even by night'],
  'long-wait': [/nb = b \+ wall\[next\]/, '$&\n    if wall[next] and night: dist += 2'],
  'plain-queue': [/return\|goal/, 'answer = b|goal'],
  'double-count': [/ {4}if already.*\n/, ''],
  'no-modulo': [/ % 10/, ''],
};

/** @type {(search: string, rule: string) => string} */
function soundCode(search, rule) {
  const queue = (/** @type {string} */ body) => loop('queue:', 'queue.pop_front()', body);
  if (rule === 'regions') return REGIONS;
  if (search === 'each-wall') return EACH_WALL;
  if (search === 'plain-queue') return queue(LAYERS.replaceAll('[nb]', ''));
  if (search === 'a-star' || search === 'dijkstra') {
    const [slot, cost] = rule === 'fewest' ? ['[next]', 'nb'] : ['[next][nb]', 'd + 1'];
    const push = `    best${slot} = ${cost}|add\n    heap.push(${cost}${search === 'a-star' ? ' + to_goal(next)' : ''})|add`;
    return loop(
      'heap:',
      'heap.pop_min()',
      `${rule === 'fewest' ? '' : BUDGET}    if ${cost} >= best${slot}: continue|seen\n${push}`,
    );
  }
  if (rule === 'fewest') return loop('deque:', 'deque.pop_front()', ZERO_ONE);
  if (search === 'dominance')
    return queue(BUDGET + ZERO_ONE.replace(/if wall.*/s, 'queue.push(next, nb)|add'));
  if (search === 'level-swap')
    return loop(
      'now or later:\n  if not now: swap(now, later)|swap',
      'now.pop()',
      BUDGET + LAYERS.replace('queue', 'later'),
    );
  const hasNights = rule === 'day-night' && search !== 'ignore-night' && search !== 'long-wait';
  return queue(BUDGET + (hasNights ? NIGHTS : LAYERS));
}

/**
 * @param {string} search
 * @param {string} rule
 * @param {import('../engine/types.js').Moment} [moment]
 * @param {boolean} [onWall] whether the current cell is one
 * @returns {{ text: string, isLit: boolean }[]}
 */
export function pseudocode(search, rule, moment, onWall) {
  const [right, wrong] = MISTAKES[search] ?? [/^/, ''];
  let event = moment?.event ?? '';
  // Looking past an edge or at a wall happens in both halves of the regions' code.
  if (rule === 'regions' && (event === 'outside' || event === 'blocked'))
    event = onWall ? 'beside' : 'seen';
  if (event === 'done' && moment?.route.length && search !== 'each-wall') event = 'goal';
  return soundCode(search, rule)
    .replace(right, wrong)
    .split('\n')
    .map((line) => {
      const [text, events = ''] = line.split('|');
      return { text, isLit: Boolean(event) && events.split(' ').includes(event) };
    });
}
