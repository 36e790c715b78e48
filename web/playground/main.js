// The entry of dist/playground.js: the element, and what only its own page needs. Keeping these out
// of the embed keeps it small, and leaves it with no code that could touch a host's storage.
import { defineElement } from '../element/element.js';
import shareStyles from '../share/dialog.css';
import { ShareDialog } from '../share/dialog.js';
import { CheckTab } from './check-tab.js';
import exampleStyles from './examples-dialog.css';
import { examplesDialog } from './examples-dialog.js';
import { SavedWork } from './saved-work.js';

/** @typedef {{ saved: SavedWork, share: ShareDialog, check: CheckTab, examples: typeof examplesDialog, styles: string }} Playground */

defineElement((store, board, onSettings) => ({
  saved: new SavedWork(store, onSettings),
  share: new ShareDialog(store, board.canvas),
  check: new CheckTab(board),
  examples: examplesDialog,
  styles: shareStyles + exampleStyles,
}));
