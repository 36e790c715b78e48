import { notes as enNotes } from './en/notes.js';
import { page as enPage } from './en/page.js';
import { searches as enSearches } from './en/searches.js';
import { notes as koNotes } from './ko/notes.js';
import { page as koPage } from './ko/page.js';
import { searches as koSearches } from './ko/searches.js';

export const LOCALES = {
  en: { notes: enNotes, page: enPage, searches: enSearches },
  ko: { notes: koNotes, page: koPage, searches: koSearches },
};

/** @typedef {typeof LOCALES.en} Words */

/** @param {string} tag such as ko-KR */
export const languageOf = (tag) => (/^ko\b/i.test(tag) ? 'ko' : 'en');
