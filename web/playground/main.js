// The entry of dist/playground.js: the element, and what only its own page needs. Keeping these out
// of the embed keeps it small, and leaves it with no code that could touch a host's storage.
import { defineElement } from '../element/element.js';
import { CheckTab } from '../panels/check.js';
import { SavedWork } from './saved-work.js';
import styles from './share-dialog.css';
import { ShareDialog } from './share-dialog.js';

/** @typedef {{ saved: SavedWork, share: ShareDialog, check: CheckTab, styles: string }} Playground */

defineElement((store, board, onSettings) => ({
  saved: new SavedWork(store, onSettings),
  share: new ShareDialog(store, board.canvas),
  check: new CheckTab(store),
  styles,
}));
