// Clang does not check a struct that is stored just past its array. In a full queue that store would
// land on the queue's own tail, and hide the overflow. So global counters are kept before all arrays.
import { replaceInCode } from './text.js';

const DECLARATION = /(?<=^[ \t]*|[;}] ?)(?:static\s+)?(?:unsigned\s+)?int\s[^;(){}]*;/;
/** Declarations that run on into a function's body are its parameters, in the old style. */
const NO_PARAMETER = /(?!(?:[^;(){}]*;)*\s*\{)/;
const BRACKET_OR_DECLARATION = new RegExp(
  `[(){}]|${DECLARATION.source}${NO_PARAMETER.source}`,
  'gm',
);
const COUNTER = /(?<=(?:\bint\s|,)\s*)\w+(?=\s*[,;=])/g;

/** @param {string} code C */
export function withCountersFirst(code) {
  let depth = 0;
  return replaceInCode(code, BRACKET_OR_DECLARATION, ([found], original) => {
    if ('({'.includes(found)) depth++;
    else if (')}'.includes(found)) depth--;
    else if (depth === 0)
      return replaceInCode(
        original,
        COUNTER,
        ([name]) => `${name} __attribute__((section(".data")))`,
      );
    return original;
  });
}
