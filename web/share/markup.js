/** Makes text safe inside HTML or SVG, between tags or in a quoted attribute. @param {string} text */
export const escapeMarkup = (text) =>
  text.replace(/[&<>"'{]/g, (character) => `&#${character.charCodeAt(0)};`);
