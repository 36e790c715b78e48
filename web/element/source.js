// Works out which puzzle an element has been given.
import { WallbreakError } from '../engine/error.js';
import { decodeLink } from '../share/link.js';
import { EXAMPLES, snapshotOf } from '../state/examples.js';
import { poses } from '../state/variants.js';

/** @import { Snapshot } from '../share/link.js' */
/** @import { Store } from '../state/store.js' */

/** Blog editors turn line breaks into <br> and <p>. @type {(node: Node) => string} */
function textOf(node) {
  if (node instanceof Text) return node.data;
  const inner = [...node.childNodes].map(textOf).join('');
  return /^(BR|P|DIV)$/.test(node.nodeName) ? `${inner}\n` : inner;
}

/** An element's text may still be on its way while the page is being parsed. @param {HTMLElement} element */
async function parsed({ ownerDocument, nextSibling }) {
  if (ownerDocument.readyState === 'loading' && !nextSibling)
    await new Promise((resolve) =>
      ownerDocument.addEventListener('DOMContentLoaded', resolve, { once: true }),
    );
}

/**
 * @param {HTMLElement} element
 * @param {Store} store
 * @param {Snapshot['puzzle'] | undefined} given
 * @param {import('../playground/saved-work.js').SavedWork | undefined} saved
 * @returns {Promise<Snapshot>}
 */
export async function snapshotFrom(element, store, given, saved) {
  const { core, client } = store.engine;
  const id = element.getAttribute('problem');
  const problem = store.findProblem(id ?? 'boj-2206');
  if (!problem) throw new WallbreakError({ code: 'unknown-problem', subject: id ?? '' });
  /** @type {(snapshot: Snapshot) => Snapshot} */
  const posed = ({ puzzle, ...view }) => {
    if (!id) return { puzzle, ...view };
    return {
      ...view,
      problem: id,
      puzzle: { ...puzzle, rule: problem.rule, k: problem.k ?? puzzle.k },
    };
  };
  if (given) {
    core.scoped(() => core.putPuzzle(given));
    return { puzzle: given, problem: id && poses(problem, given) ? id : undefined };
  }
  const link = element.getAttribute('puzzle');
  const isPage = element.hasAttribute('page');
  if (isPage && location.hash.length > 1) return decodeLink(location.hash);
  const found = await saved?.find(Boolean(link));
  if (found) return found;
  if (link) return posed(await decodeLink(link));
  await parsed(element);
  const text = isPage ? '' : textOf(element);
  if (!text.trim()) return posed(snapshotOf(core, EXAMPLES.opening));
  return { puzzle: (await client.run('read', [text, problem.id])).puzzle, problem: problem.id };
}
