import { cli as enCli } from '../locales/en/cli.js';
import { notes as enNotes } from '../locales/en/notes.js';
import { cli as koCli } from '../locales/ko/cli.js';
import { notes as koNotes } from '../locales/ko/notes.js';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
export const isKorean = (LC_ALL || LC_MESSAGES || LANG || '').startsWith('ko');
export const words = isKorean ? koCli : enCli;
export const notes = isKorean ? koNotes : enNotes;
