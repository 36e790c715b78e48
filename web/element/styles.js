import controls from './styles/controls.css';
import dialogs from './styles/dialogs.css';
import layout from './styles/layout.css';
import panels from './styles/panels.css';
import theme from './styles/theme.css';

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** A constructed sheet is shared by all elements, and a host's rule against inline styles allows it. */
export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + controls + layout + panels + dialogs);
  }
  return sheet;
}
