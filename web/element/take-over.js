// Goes on from where a reader had got under a light script.
import { WallbreakError } from '../engine/error.js';
import { hasSameMaze } from '../engine/puzzle.js';
import { DIRECTIONS } from './directions.js';

/** @type {(app: import('./app.js').App, progress: import('./parts.js').Progress, direct: (attribute: string) => void) => void} */
export function takeOver(
  app,
  { shot, counting, playing, chosenSpeed, expanded, note, changed = [] },
  direct,
) {
  const { store } = app;
  const { notice, puzzle, player, editor } = store;
  if (shot) {
    app.departure.note();
    if (hasSameMaze(shot.puzzle, puzzle)) store.look(shot);
    else {
      // The host has heard of that edit already, but Reset and undo must lead back from it.
      const { page } = editor;
      store.begin(shot);
      editor.history.record(page);
    }
    player.choose({ chosenSpeed });
    if (Boolean(playing) !== player.playing) player.toggle();
  }
  store.set({ counting: store.showsCode || !counting ? store.counting : counting, notice });
  // One that was refused as it loaded has been explained.
  for (const name of notice ? [] : changed) if (DIRECTIONS[name]) direct(name);
  if (note && !notice) store.fail(new WallbreakError(note));
  app.expanded ||= Boolean(expanded);
}
