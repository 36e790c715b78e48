/** @import { Note } from './types.js' */

export class WallbreakError extends Error {
  /** @param {Note} note */
  constructor(note) {
    super(note.code);
    this.name = 'WallbreakError';
    this.code = note.code;
    this.line = note.line;
    this.column = note.column;
    this.note = note;
  }
}

/**
 * The note that explains anything thrown.
 * @param {unknown} error
 * @returns {Note}
 */
export function noteOf(error) {
  // Each script has its own copy of the class, and check.js is given the playground's errors.
  const { name, note } = Object(error);
  if (name === 'WallbreakError') return note;
  return { code: 'unexpected', subject: error instanceof Error ? error.message : String(error) };
}
