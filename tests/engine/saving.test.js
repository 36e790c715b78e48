import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { beginStroke } from '../../web/board/strokes.js';
import { hasCode, loadDraft, storeDraft, withFailure } from '../../web/check/view/draft.js';
import { resize } from '../../web/engine/edits.js';
import { readArchive, writeArchive } from '../../web/playground/saved/archive.js';
import { Drafts, draftOf, shotOf } from '../../web/playground/saved/drafts.js';
import { Keeper } from '../../web/playground/saved/keeper.js';
import { readSettings } from '../../web/playground/saved/settings.js';
import { artOf, drawn, forAll, noise, seeded } from '../support/puzzles.js';
import { fakeStorage, storeOf } from '../support/store.js';

/** As release 1 wrote them. These must never change. */
const RELEASED = {
  draft:
    '{"version":1,"savedAt":1798204468819,"rows":3,"cols":4,"link":"v1.eWjlPAnkAQMECQMDAGJvai0xNjkzMyxsYXllcmVkLCyyAA"}',
  settings: '{"lang":"ko","theme":"dark","version":1}',
  shot: {
    puzzle: drawn('.#.. ##.# ....', { rule: 'day-night', k: 3, start: [2, 1], goal: [0, 3] }),
    problem: 'boj-16933',
    search: 'layered',
    rival: undefined,
    step: undefined,
    order: 'ULDR',
    fromZero: true,
    layers: false,
    camera: undefined,
  },
};

/** A tab that saves after every change. */
function openTab(storage = fakeStorage()) {
  const drafts = new Drafts(() => storage);
  const store = storeOf({ puzzle: drawn('.... ....') });
  const keeper = new Keeper(store, drafts);
  store.addEventListener('change', () => {
    keeper.note();
    keeper.flush();
  });
  return {
    storage,
    drafts,
    store,
    keeper,
    editor: store.editor,
    draw: (cell) => beginStroke(store, cell, 'pen'),
    reopen: (draft) => store.open(shotOf(draft), keeper.adopt(draft)),
    saved: () =>
      drafts
        .list()
        .map((draft) => artOf(shotOf(draft).puzzle))
        .sort(),
  };
}

test("release 1's drafts and settings open whole, and its copies are merged", () => {
  const storage = fakeStorage([
    ...['a', 'b', 'c'].map((id) => [`wallbreak:draft:${id}`, RELEASED.draft]),
    ['wallbreak:settings', RELEASED.settings],
  ]);
  const drafts = new Drafts(() => storage);
  assert.deepEqual(shotOf(drafts.get('a')), RELEASED.shot);
  for (const { id } of drafts.outdated) drafts.upgrade(id);
  assert.deepEqual(drafts.outdated, []);
  assert.deepEqual(
    drafts.list().map((draft) => [shotOf(draft), draft.savedAt]),
    [[RELEASED.shot, 1798204468819]],
  );
  assert.deepEqual(readSettings(storage), { lang: 'ko', theme: 'dark' });
});

test('an upgrade that does not fit leaves the old record', () => {
  const storage = Object.assign(fakeStorage([['wallbreak:draft:a', RELEASED.draft]]), { room: 0 });
  assert.throws(() => new Drafts(() => storage).upgrade('a'));
  assert.equal(storage.getItem('wallbreak:draft:a'), RELEASED.draft);
});

test('damaged and newer records are noticed and left alone', () => {
  const newer = '{"version":2,"link":"v2.A","savedAt":1,"rows":1,"cols":1}';
  forAll(100, fc.oneof(fc.string(), fc.json(), fc.constant(newer)), (junk) => {
    const { draw, drafts, storage, saved } = openTab(fakeStorage([['wallbreak:draft:x', junk]]));
    draw(1);
    assert.deepEqual(
      [saved(), drafts.hasUnreadable, storage.getItem('wallbreak:draft:x')],
      [['.#.. ....'], true, junk],
    );
  });
});

test('strokes, undo and a change of variant all go on with one drawing', () => {
  const { draw, editor, saved } = openTab();
  for (const cell of [1, 2, 4]) draw(cell);
  editor.travel(false);
  editor.chooseProblem('boj-1261');
  assert.deepEqual(saved(), ['.##. ....']);
});

test('clearing and shrinking leave the drawing whole', () => {
  const { draw, editor, store, saved } = openTab();
  draw(3);
  editor.clear();
  assert.deepEqual(saved(), ['...# ....']);
  for (const cell of [1, 3]) draw(cell);
  editor.edit(resize(store.engine.core, store.puzzle, 2, 3));
  assert.deepEqual(saved(), ['.#. ...', '.#.# ....', '...# ....'].sort());
});

test('undoing past a paste keeps it, as far as it was drawn', () => {
  const { draw, editor, store, saved } = openTab();
  draw(1);
  store.open({ puzzle: drawn('..#..') }, {});
  draw(1);
  for (const _ of [1, 2]) editor.travel(false);
  draw(2);
  assert.deepEqual(saved(), ['.##. ....', '.##..']);
});

test('only edited work is new, and no maze is kept twice', () => {
  const { draw, store, drafts, storage, reopen, saved } = openTab();
  store.open({ puzzle: drawn('.#.') });
  store.editor.chooseProblem('boj-1261');
  assert.deepEqual(saved(), []);
  for (const _ of [1, 2]) store.open({ puzzle: drawn('.#..') }, {});
  const before = [...storage.items];
  for (const _ of [1, 2]) reopen(drafts.list()[0]);
  assert.deepEqual([[...storage.items], saved()], [before, ['.#..']]);
  draw(2);
  assert.deepEqual(saved(), ['.##.']);
});

test('editing a copy leaves its twin alone', () => {
  const { draw, store, saved } = openTab();
  for (const _ of [1, 2]) store.open({ puzzle: drawn('.#..') }, {});
  draw(2);
  assert.deepEqual(saved(), ['.##.', '.#..']);
});

test('a name outlasts further drawing, and a deleted drawing stays deleted', () => {
  const { draw, drafts, editor } = openTab();
  draw(1);
  drafts.put({ ...drafts.list()[0], name: '함정' });
  draw(2);
  assert.deepEqual(
    drafts.list().map(({ name }) => name),
    ['함정'],
  );
  drafts.remove(drafts.list()[0].id);
  editor.clear();
  assert.deepEqual(drafts.list(), []);
});

test('a nearly empty 1000 × 1000 grid takes under 1,000 characters', () => {
  const { draw, store, storage } = openTab();
  store.open({ puzzle: noise(1000, 1000, 0, 0) });
  draw(1);
  assert.ok(storage.size() > 0 && storage.size() < 1000, `${storage.size()}`);
});

test('what does not fit is held, and saved once there is room', () => {
  const { draw, editor, keeper, storage, saved } = openTab();
  storage.room = 0;
  draw(1);
  editor.clear();
  draw(2);
  assert.deepEqual([saved(), keeper.unsaved.size], [[], 2]);
  storage.room = Infinity;
  keeper.flush();
  assert.deepEqual([saved(), keeper.unsaved.size], [['.#.. ....', '..#. ....'], 0]);
});

test("however tabs draw on and reopen each other's work, what each one drew is kept", () => {
  const action = fc.tuple(fc.nat(2), fc.constantFrom('draw', 'draw', 'reopen'), fc.nat(5));
  forAll(100, fc.array(action, { maxLength: 20 }), (actions) => {
    const storage = fakeStorage();
    const tabs = [0, 1, 2].map(() => openTab(storage));
    for (const [at, kind, number] of actions) {
      const draft = tabs[at].drafts.list()[number];
      if (kind === 'draw') tabs[at].draw(1 + number);
      else if (draft) tabs[at].reopen(draft);
      // The browser tells the other tabs of each write.
      for (const { keeper } of tabs) keeper.reconcile();
      for (const { editor, saved } of tabs)
        assert.ok(!editor.page.drawing || saved().includes(artOf(editor.page.puzzle)));
    }
  });
});

test('an exported file gives back its drawings, and counts those that it cannot', () => {
  const named = { ...draftOf(RELEASED.shot), name: '"</script>', savedAt: 5 };
  const [back, broken] = readArchive(writeArchive([named, { link: 'v2.cut' }]));
  assert.deepEqual([{ ...back, id: named.id }, broken], [named, undefined]);
  forAll(200, fc.oneof(fc.string(), fc.json()), (junk) =>
    assert.throws(() => readArchive(junk), { code: 'bad-archive' }),
  );
});

test('any code comes back as it was kept, with its latest failures within their limits', () => {
  const random = seeded(15);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const text = (length) =>
    Array.from({ length }, () =>
      pick(['a', '"', '\\', '\n', '\0', '값', '\ud83d', '"code":"']),
    ).join('');
  globalThis.localStorage = fakeStorage();
  const kept = new Map();
  for (let round = 0; round < 400; round++) {
    const problem = pick(['boj-2206', 'boj-1261', 'uva-1600']);
    const failure = pick([text(2), text(2), text(20), '0'.repeat(20_000), '0'.repeat(20_001)]);
    const before = loadDraft(problem);
    const draft = {
      code: text(pick([0, 1, 300])),
      language: pick([undefined, 'cpp']),
      failures: withFailure(before.failures, failure),
    };
    localStorage.room = round % 9 ? Infinity : 0;
    if (!storeDraft(problem, draft)) kept.set(problem, draft);
    assert.equal(draft.failures[0] === failure, failure.length <= 20_000);
    assert.ok(draft.failures.length <= 8 && new Set(draft.failures).size === draft.failures.length);
    for (const [id, last] of kept) {
      assert.deepEqual(loadDraft(id), last);
      assert.equal(hasCode(id), last.code !== '');
    }
  }
  assert.equal(kept.size, 3);
});
