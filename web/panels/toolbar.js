import { html, nothing } from 'lit/html.js';
import {
  Contrast,
  Hand,
  Maximize,
  Pencil,
  Redo2,
  Slash,
  Square,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide';
import { ZOOM_STEP } from '../board/keyboard.js';
import { invert } from '../engine/edits.js';
import { iconButton } from './widgets.js';

/** @param {import('../board/board.js').Board} board */
export function toolbar(board) {
  const { store } = board;
  const { words, history, puzzle } = store;
  const { page } = words;
  /** @type {(name: typeof store.tool, shapes: import('./widgets.js').Icon, kind?: string) => unknown} */
  const tool = (name, shapes, kind) => {
    const choose = () => {
      if (name !== 'pan') store.leaveSearch();
      store.set({ tool: name });
    };
    return iconButton(shapes, page[name], choose, { pressed: store.tool === name, kind });
  };
  const clear = () => store.edit({ ...store.puzzle, cells: new Uint8Array(puzzle.cells.length) });
  const editing = html`
    <div>${tool('pen', Pencil)}${tool('line', Slash)}${tool('box', Square)}${tool('pan', Hand, 'roomy')}</div>
    <div>
      ${iconButton(Undo2, page.undo, () => store.travel(false), { disabled: !history.past.length })}
      ${iconButton(Redo2, page.redo, () => store.travel(true), { disabled: !history.future.length })}
    </div>
    <div>
      ${iconButton(Contrast, page.invert, () => store.tryEdit(() => invert(store.engine.core, store.puzzle)))}
      ${iconButton(Trash2, page.clear, clear)}
    </div>`;
  return html`<div class="toolbar" role="group" aria-label=${page.tools}>
    ${store.readonly ? nothing : editing}
    <div>
      ${iconButton(ZoomIn, page.zoomIn, () => board.move(ZOOM_STEP), { kind: 'roomy' })}
      ${iconButton(ZoomOut, page.zoomOut, () => board.move(1 / ZOOM_STEP), { kind: 'roomy', disabled: !store.camera })}
      ${iconButton(Maximize, page.fit, () => store.set({ camera: undefined }), { disabled: !store.camera })}
    </div>
  </div>`;
}
