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
  if (error instanceof WallbreakError) return error.note;
  return { code: 'unexpected', subject: error instanceof Error ? error.message : String(error) };
}
