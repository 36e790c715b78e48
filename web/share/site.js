// Where this copy of Wallbreak lives. No other address is ever printed.

const { src } = /** @type {Partial<HTMLScriptElement>} */ (
  globalThis.document?.currentScript ?? {}
);

/** The folder that the script came from; empty if it was written into the page. */
export const SITE = src && /^(https?|file):/.test(src) ? new URL('.', src).href : '';

/** Whether only this computer, or its own network, can reach the site. */
export const isLocal = () =>
  !SITE ||
  /^$|^(.+\.)?(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/.test(
    new URL(SITE).hostname,
  );

/** The playground's address for a link. A folder on disk does not stand for its index page. @param {string} link */
export const addressOf = (link) => `${SITE}${SITE.startsWith('file:') ? 'index.html' : ''}#${link}`;
