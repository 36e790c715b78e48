// The canvas on the page: sizes it, and draws the store's present state on it.
import { prefersStillness } from '../state/player.js';
import { readPalette } from './palette.js';
import { drawPicture, layOut } from './picture.js';
import { searchSheets, solutionSheet, viewportOf } from './sheets.js';
import { canvasSurface, contextOf } from './surface.js';
import { contains, moveCamera } from './view.js';

/** @import { Scene } from './picture.js' */

const REVEAL_MS = 900;

export class Board {
  canvas = document.createElement('canvas');
  /** @type {import('./view.js').View[]} */
  views = [];
  /** @type {import('./picture.js').Sheet[]} */
  sheets = [];
  /** The keyboard's cell. @type {number | undefined} */
  cursor;
  #revealedAt = -Infinity;
  /** All that the picture on the canvas was made from. @type {unknown[]} */
  #drawn = [];

  /** @param {import('../state/store.js').Store} store */
  constructor(store) {
    this.store = store;
  }

  /** The board at a point of the canvas, or -1. @type {(x: number, y: number) => number} */
  boardAt(x, y) {
    return this.views.findIndex(({ seen }) => contains(seen, x, y));
  }

  /** Zooms and pans, about the middle unless told otherwise. @type {(factor: number, from?: number[], to?: number[]) => void} */
  move(factor, from, to) {
    const { store } = this;
    const at = from ? Math.max(0, this.boardAt(from[0], from[1])) : 0;
    // Several events may come within one frame, and each must start from the last one's camera.
    const view = this.#measure()?.views[at];
    if (!view) return;
    const middle = [view.frame.x + view.frame.width / 2, view.frame.y + view.frame.height / 2];
    store.set({ camera: moveCamera(store.puzzle, view, store.camera, factor, from ?? middle, to) });
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.move(1, [0, 0], [dx, dy]);
  }

  /** @param {number} width */
  #content(width) {
    const { store } = this;
    const { player, answer, studies } = store;
    if (player.watching && player.steps) {
      const layers = Math.min(player.layerCount, width < 560 ? 4 : 12);
      const sheets = searchSheets(store, player.frames, layers);
      const { found, which = 0 } = player.pointed ?? {};
      if (found?.route.length)
        for (const sheet of layers ? sheets : [sheets[which]]) sheet.route = found.route;
      return { puzzle: store.puzzle, sheets, layers };
    }
    const { puzzle, report } = answer.shown;
    const sheet = solutionSheet(report);
    if (studies.showsHeat && studies.savings && puzzle.cells === store.puzzle.cells)
      Object.assign(sheet, {
        overlay: studies.savings.overlay,
        numberBase: Number(studies.savings.unbrokenMoves < 0),
      });
    if (report && store.reveals) {
      store.reveals = false;
      this.#revealedAt = prefersStillness() ? -Infinity : performance.now();
    }
    return { puzzle, sheets: [sheet] };
  }

  #measure() {
    const { store, canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width < 20 || height < 20) return undefined;
    const { puzzle, sheets, layers } = this.#content(width);
    const hasRulers = sheets.length === 1 && width > 440 && height > 330;
    const progress = Math.min(1, (performance.now() - this.#revealedAt) / REVEAL_MS);
    /** @type {Scene} */
    const scene = {
      puzzle,
      sheets,
      palette: readPalette(canvas),
      camera: store.camera,
      rulersFrom: hasRulers ? store.firstNumber : undefined,
      share: layers === undefined ? 1 - (1 - progress) ** 2 : 1,
      cursor: store.player.pointed?.cell ?? this.cursor,
    };
    return {
      scene,
      layers,
      width,
      height,
      views: layOut(scene, { x: 0, y: 0, width, height }, devicePixelRatio),
    };
  }

  draw() {
    const measured = this.#measure();
    if (!measured) return;
    const { store, canvas } = this;
    const { scene, views, layers } = measured;
    const [width, height] = [measured.width, measured.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    [this.views, this.sheets] = [views, scene.sheets];
    if (scene.share !== 1) store.notify();
    if (layers !== undefined)
      store.player.setViewport(viewportOf(scene.puzzle, views, layers, devicePixelRatio));
    const { sheets, ...rest } = scene;
    const parts = [devicePixelRatio, ...[rest, ...sheets].flatMap(Object.values)];
    if (
      !isResized &&
      parts.length === this.#drawn.length &&
      parts.every((part, at) => part === this.#drawn[at])
    )
      return;
    this.#drawn = parts;
    drawPicture(
      canvasSurface(contextOf(canvas), devicePixelRatio),
      scene,
      views,
      store.engine.painter,
    );
  }

  /** Gives back the canvas's memory. */
  release() {
    this.canvas.width = this.canvas.height = 0;
  }
}
