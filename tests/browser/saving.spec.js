import { encodeLink } from '../../web/share/link.js';
import { drawn } from '../support/puzzles.js';
import { expect, Maze, test } from './fixtures.js';

const BLANK = { puzzle: drawn('... ...') };

test('a reload straight after a stroke restores it, with the language', async ({ open, page }) => {
  const maze = await open(BLANK);
  await maze.button('한국어').click();
  await maze.drag([0, 1]);
  await page.reload();
  await expect(maze.answer).toHaveText('4칸');
  expect(await maze.art()).toBe('.#. ...');
});

test('links and examples leave a drawing in My drawings', async ({ open, page, site }) => {
  const maze = await open(BLANK);
  await maze.drag([0, 1]);
  await page.goto(`${site}#${await encodeLink({ puzzle: drawn('....') })}`);
  await expect.poll(() => maze.art()).toBe('....');
  await maze.drag([0, 2]);
  await maze.button('Examples').click();
  await page.getByRole('button', { name: /Label once/ }).click();
  await page.reload();
  await maze.button('Examples').click();
  await expect(page.getByRole('button', { name: /^1 × 4/ })).toHaveCount(1);
  await page.getByRole('button', { name: /^2 × 3/ }).click();
  await expect.poll(() => maze.art()).toBe('.#. ...');
});

test('two tabs keep their own drawings', async ({ open, page, context, site }) => {
  const first = await open(BLANK);
  await first.drag([0, 1]);
  await page.reload();
  const second = new Maze(await context.newPage());
  await second.page.goto(site);
  await second.drag([1, 0]);
  for (const [maze, art] of [
    [second, '.#. #..'],
    [first, '.#. ...'],
  ]) {
    await maze.page.bringToFront();
    await maze.page.reload();
    await maze.settled();
    expect(await maze.art()).toBe(art);
  }
});

const BROKEN_STORAGE = {
  blocked: [
    () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      }),
    /blocked or full/,
  ],
  full: [
    () => {
      for (let size = 1 << 22, key = 0; size; )
        try {
          localStorage.setItem(key++, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
    },
    /blocked or full/,
  ],
  damaged: [() => localStorage.setItem('wallbreak:draft:x', '{"version":1,'), /could not be read/],
};

for (const [name, [spoil, message]] of Object.entries(BROKEN_STORAGE)) {
  test(`${name} storage gives a notice and a working page`, async ({ open, page }) => {
    await page.addInitScript(spoil);
    const maze = await open();
    if (name === 'full') await maze.drag([0, 2]);
    await expect(maze.notice).toContainText(message);
    await maze.button('Clear').click();
    await expect(maze.answer).toHaveText('21 cells');
  });
}

test('a bad link opens a working page that says what is wrong', async ({ page, site }) => {
  const link = await encodeLink(BLANK);
  const maze = new Maze(page);
  await page.goto(`${site}#${link.slice(0, -3)}`);
  await expect(maze.notice).toContainText('cut off or damaged');
  await expect(maze.answer).toHaveText('29 cells');
  await page.goto(`${site}#${link.replace('v1', 'v9')}`);
  await expect(maze.notice).toContainText('newer Wallbreak');
});
