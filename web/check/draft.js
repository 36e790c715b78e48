// The pasted code: its language, and keeping it across a reload.

/** @import { Draft } from './types.js' */

const KEY = 'wallbreak:code';
const VERSION = 1;

/** Lines that only one language has. @type {[Draft['language'], RegExp][]} */
const SIGNS = [
  ['other', /^\s*(#include\s*[<"]|import java\.|public (static|class) |package main|fn main\()/m],
  ['python', /^\s*(def \w+\(.*:|from \w+ import |import (sys|heapq|collections)\b)/m],
  ['javascript', /\brequire\(['"]|\bconsole\.log\(|^\s*(const|let|var) .*=|^\s*function \w+\(/m],
];

/** @param {string} code */
export const guessLanguage = (code) => SIGNS.find(([, sign]) => sign.test(code))?.[0];

function readStored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

/** @returns {Draft | undefined} */
export function loadDraft() {
  const { version, language, code } = readStored() ?? {};
  const isSound = typeof code === 'string' && SIGNS.some(([known]) => known === language);
  return version === VERSION && isSound ? { language, code } : undefined;
}

/**
 * @param {Draft} draft
 * @returns {'notStored' | 'storedByNewer' | undefined} why it could not be kept
 */
export function storeDraft(draft) {
  if (readStored()?.version > VERSION) return 'storedByNewer';
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...draft }));
    return undefined;
  } catch {
    return 'notStored';
  }
}
