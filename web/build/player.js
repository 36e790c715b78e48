// Builds dist/player.js, and the light script for each language that it fetches.
import { readFileSync, writeFileSync } from 'node:fs';
import { Core } from '../engine/core.js';
import { lighten, namesIn, withoutUnusedRules } from './lighten.js';
import { arrays } from './listings.js';
import { LIGHT_WASM, script, UTF8_MARK, writeTightly } from './script.js';
import { minifyTightly } from './squeeze.js';

/** Those that the light core's searches can give, which keep their sentences. */
export const LIGHT_REASONS =
  `outside blocked over-budget night state-seen wait-seen no-better start new-state new-wait
  improved free-move paid-move next-in-line stale goal ready answered none-left`.split(/\s+/);

/** It shows no program, but names a board after the program's array. @type {(problems: string[], searches: string[]) => Record<string, string>} */
const arraysOf = (problems, searches) =>
  Object.fromEntries(
    Object.entries(arrays).filter(([path, array]) => {
      const [problem, search] = path.split(/[/.]/);
      return array && problems.includes(problem) && searches.includes(search);
    }),
  );

export async function buildPlayer() {
  const core = await Core.create(readFileSync(LIGHT_WASM));
  const [rules, problems, searches] = [core.rules, core.problems, core.searches].map((rows) =>
    rows.map(({ id }) => id),
  );
  const usher = await script('web/player/main.js', '', {
    values: { light: { default: { rules, problems, searches } } },
  });
  writeFileSync('dist/player.js', `${UTF8_MARK}${await minifyTightly('player.js', usher)}\n`);

  let names = namesIn(usher);
  for (const lang of ['en', 'ko']) {
    const name = `player.${lang}.js`;
    let code = '';
    // What is kept may name more, so it grows until it stands still.
    for (let before; code !== before; names = namesIn(`${usher};${code}`)) {
      before = code;
      code = await script('web/player/light.js', 'wallbreakCore', {
        values: {
          name: { default: name },
          listings: { default: {}, arrays: arraysOf(problems, searches) },
        },
        plugins: [lighten(lang, names.members, { about: searches, steps: LIGHT_REASONS })],
        restyle: (css) => withoutUnusedRules(css, names.words),
      });
    }
    await writeTightly(name, code, LIGHT_WASM);
  }
}
