import controls from './styles/controls.css';
import dialogs from './styles/dialogs.css';
import layout from './styles/layout.css';
import panels from './styles/panels.css';
import theme from './styles/theme.css';

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** A host's rule against inline styles still allows a constructed sheet. @param {string} text */
export function sheetOf(text) {
  const made = new CSSStyleSheet();
  made.replaceSync(text);
  return made;
}

/** One for all elements. */
export function styleSheet() {
  sheet ??= sheetOf(theme + controls + layout + panels + dialogs);
  return sheet;
}
