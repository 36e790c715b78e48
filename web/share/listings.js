// The playground fetches the programs only once one is to be shown or exported.
import LISTINGS from '#listings';
import { WallbreakError } from '../engine/error.js';
import { loadScript } from '../link/load-script.js';
import { hasListings } from '../state/listing.js';

/** @param {HTMLOrSVGScriptElement | null | undefined} script */
const takeFrom = (script) => Object.assign(LISTINGS, JSON.parse(script?.dataset.listings ?? '{}'));

/** What dist/listings.js holds, and what a self-contained copy begins with. */
export const listingsScript = (listings = LISTINGS) =>
  `document.currentScript.dataset.listings=${JSON.stringify(JSON.stringify(listings))};\n`;

takeFrom(globalThis.document?.currentScript);

export async function fetchListings() {
  if (hasListings()) return;
  takeFrom(await loadScript('listings.js'));
  if (!hasListings()) throw new WallbreakError({ code: 'not-fetched' });
}
