// Links and stored work.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { checkedPuzzle } from '../../web/engine/puzzle.js';
import { Drafts } from '../../web/playground/drafts.js';
import { crc32 } from '../../web/share/bytes.js';
import { decodeLink, encodeLink, encodeLinkNow } from '../../web/share/link.js';
import { anyPuzzle, drawn, forAll, forAllAsync, noise } from '../support/puzzles.js';

const PLAIN = {
  problem: undefined,
  search: undefined,
  rival: undefined,
  step: undefined,
  order: 'RDLU',
  fromZero: false,
  layers: false,
  camera: undefined,
};
const BUSY = {
  problem: 'atcoder-arc005c',
  search: 'flat-visited',
  rival: 'layered-right-down',
  step: 9000,
  order: 'ULDR',
  fromZero: true,
  layers: true,
  camera: { zoom: 4, row: 12, col: 20 },
};

/** Links as released. These must never change. */
const FROZEN = [
  ['v1.QyUg_gAbAgMABQEALCwsEg', { ...PLAIN, puzzle: drawn('.#. .#.') }],
  [
    'v1.D59vmjnkAQMECQOg9zapRhAMFGF0Y29kZXItYXJjMDA1YyxmbGF0LXZpc2l0ZWQsbGF5ZXJlZC1yaWdodC1kb3duLLIA',
    {
      ...BUSY,
      puzzle: drawn('.#.. ##.# ....', {
        rule: 'day-night',
        k: 900_000,
        start: [2, 1],
        goal: [0, 3],
      }),
    },
  ],
  [
    'v1.jyqujQYbZGQAj04AAWJvai0xMjYxLCwsY2AYBaNgFIyC4QoA',
    {
      ...PLAIN,
      problem: 'boj-1261',
      step: 0,
      puzzle: noise(100, 100, 0, 0, { rule: 'fewest', k: 0 }),
    },
  ],
];

/** A link with a good checksum around any bytes. */
function sealed(body) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(body)]);
  bytes.writeUInt32BE(crc32(bytes.subarray(4)));
  return `v1.${bytes.toString('base64url')}`;
}

test('released links open whole', async () => {
  for (const [link, snapshot] of FROZEN)
    assert.deepEqual(await decodeLink(`https://example.org/x/#${link}`), snapshot);
});

test('a link gives back its puzzle and view', () =>
  forAllAsync(
    200,
    anyPuzzle({ rows: 40, cols: 40, k: 2 ** 30 }),
    fc.constantFrom(PLAIN, BUSY),
    async (puzzle, view) => {
      const snapshot = { ...view, puzzle };
      for (const link of [await encodeLink(snapshot), encodeLinkNow(snapshot)])
        assert.deepEqual(await decodeLink(link), snapshot);
    },
  ));

test('the least compressible 30 × 30 maze, with the longest view, fits in 250 characters', async () => {
  assert.ok(
    (await encodeLink({ ...BUSY, puzzle: noise(30, 30, 0.5, 1, { start: [29, 28] }) })).length <=
      250,
  );
});

test('a cut or changed link never opens as another maze', async () => {
  const [link, snapshot] = FROZEN[1];
  for (let at = 0; at < link.length; at++) {
    await assert.rejects(decodeLink(link.slice(0, at)), { code: 'link-damaged' });
    const changed = await decodeLink(
      link.slice(0, at) + (link[at] === 'A' ? 'g' : 'A') + link.slice(at + 1),
    ).catch((error) => error);
    if (changed.code !== 'link-damaged') assert.deepEqual(changed, snapshot);
  }
  await assert.rejects(decodeLink(link.replace('v1', 'v2')), { code: 'link-newer' });
});

test('any bytes under a good checksum give a valid puzzle or a refusal', () =>
  forAllAsync(
    3000,
    fc.array(fc.tuple(fc.nat(70), fc.nat(255)), { maxLength: 3 }),
    fc.constantFrom(...FROZEN),
    async (changes, [link]) => {
      const body = Buffer.from(link.slice(3), 'base64url').subarray(4);
      for (const [at, byte] of changes) body[at % body.length] = byte;
      const result = await decodeLink(sealed(body)).catch((error) => error);
      if (result.puzzle) assert.deepEqual(checkedPuzzle(result.puzzle), result.puzzle);
      else assert.match(result.code, /^(link-damaged|too-many-cells)$/);
    },
  ));

test('a compression bomb and a huge header are refused', async () => {
  const head = (...size) => [4, 27, ...size, 0, 0, 1, 0, 44, 44, 44];
  const bomb = sealed([...head(8, 8), ...deflateRawSync(Buffer.alloc(256 << 20))]);
  const before = process.memoryUsage().arrayBuffers;
  await assert.rejects(decodeLink(bomb), { code: 'link-damaged' });
  assert.ok(process.memoryUsage().arrayBuffers - before < 64 << 20);
  await assert.rejects(decodeLink(sealed(head(255, 255, 3, 255, 255, 3))), {
    code: 'too-many-cells',
  });
});

function storage(items = new Map()) {
  const fake = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return () => fake;
}

test('a released draft and settings open whole', () => {
  const draft = { savedAt: 1798156800000, rows: 2, cols: 3, link: FROZEN[0][0] };
  const local = new Map([
    ['wallbreak:draft:abc', JSON.stringify({ version: 1, ...draft })],
    ['wallbreak:settings', '{"lang":"ko","theme":"dark","version":1}'],
  ]);
  const drafts = new Drafts(storage(local), storage(new Map([['wallbreak:tab:/', 'abc']])), '/');
  assert.deepEqual(drafts.reclaim(), { version: 1, id: 'abc', ...draft });
  assert.deepEqual(drafts.settings, { lang: 'ko', theme: 'dark', version: 1 });
});

test('damaged and newer records are counted and left alone', () => {
  forAll(
    300,
    fc.oneof(
      fc.string(),
      fc.json(),
      fc.constant('{"version":2,"link":"v2.A","savedAt":1,"rows":1,"cols":1}'),
    ),
    (junk) => {
      const local = new Map([['wallbreak:draft:x', junk]]);
      const drafts = new Drafts(storage(local), storage(new Map([['wallbreak:tab:/', 'x']])), '/');
      assert.equal(drafts.reclaim(), undefined);
      drafts.save('mine', { rows: 1, cols: 1 });
      assert.deepEqual(
        [drafts.list().length, drafts.unreadable, local.get('wallbreak:draft:x')],
        [1, 1, junk],
      );
    },
  );
});

test("however tabs save, reload and are duplicated, each one's last work is kept", () => {
  forAll(
    300,
    fc.array(fc.tuple(fc.nat(3), fc.constantFrom('save', 'save', 'reload', 'duplicate', 'leave'))),
    (actions) => {
      const local = storage();
      const open = (session) => {
        const drafts = new Drafts(local, storage(session), '/');
        return { session, drafts, work: drafts.reclaim()?.link };
      };
      const tabs = [0, 1, 2, 3].map(() => open(new Map()));
      const save = (tab) => tab.drafts.save(tab.work, { rows: 1, cols: 1 });
      for (const [turn, [at, action]] of actions.entries()) {
        if (action === 'reload') tabs[at] = open(tabs[at].session);
        if (action === 'duplicate') tabs[(at + 1) % 4] = open(new Map(tabs[at].session));
        if (action === 'leave') tabs[at].drafts.leave();
        if (action === 'save' || action === 'leave')
          save(Object.assign(tabs[at], { work: `work ${turn}` }));
        // The browser tells the other tabs of each write.
        for (const tab of tabs) if (tab.drafts.overwritten) save(tab);
        for (const { work } of tabs)
          assert.ok(!work || tabs[0].drafts.list().some(({ link }) => link === work));
      }
    },
  );
});
