import { SITE } from './site.js';

/** @typedef {Promise<HTMLScriptElement | undefined>} Loading */

/** A host's security policy may allow only scripts that have it. */
const nonce = globalThis.document?.currentScript?.nonce ?? '';

/** Those on their way, which callers share. @type {Record<string, Loading>} */
const loading = {};

/**
 * Runs a script from beside this one; a tag works from disk, where a fetch does not.
 * Undefined if it cannot be had.
 * @param {string} name
 * @returns {Loading}
 */
export async function loadScript(name) {
  if (!SITE) return undefined;
  loading[name] ??= new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), {
      src: `${SITE}${name}`,
      nonce,
    });
    /** @param {Event} event */
    const settle = ({ type }) => {
      script.remove();
      delete loading[name];
      resolve(type === 'load' ? script : undefined);
    };
    for (const type of ['load', 'error']) script.addEventListener(type, settle);
    document.head.append(script);
  });
  return loading[name];
}
