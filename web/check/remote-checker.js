// The page's side of checker-worker.js. It takes one call at a time.
import source from 'built:checker-worker';
import { WallbreakError } from '../engine/error.js';

/** @returns {import('./loop.js').AnyChecker & { close(): void }} */
export function remoteChecker() {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const forbidden = new WallbreakError({ code: 'no-sandbox' });
  /** @type {Worker | undefined} */
  let worker;
  /** @type {((error: unknown) => void) | undefined} */
  let fail;

  /** @type {(name: string) => (...args: unknown[]) => Promise<any>} */
  const remote =
    (name) =>
    (...args) =>
      new Promise((resolve, reject) => {
        fail = reject;
        try {
          worker ??= new Worker(url);
        } catch {
          throw forbidden;
        }
        worker.onerror = () => reject(forbidden);
        worker.onmessage = ({ data: { result, error } }) =>
          error ? reject(new WallbreakError(error)) : resolve(result);
        worker.postMessage({ name, args });
      });

  return {
    begin: remote('begin'),
    next: remote('next'),
    judge: remote('judge'),
    stopShrinking: remote('stopShrinking'),
    findings: remote('findings'),
    trialOf: remote('trialOf'),
    verdictOf: remote('verdictOf'),
    close() {
      worker?.terminate();
      URL.revokeObjectURL(url);
      fail?.(new DOMException('', 'AbortError'));
    },
  };
}
