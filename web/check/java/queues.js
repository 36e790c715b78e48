// Which of a Java program's queues are swapped for those of Watched.java.

/** Tester.java uses it too, so it keeps to what Java's expressions share with JavaScript's. */
export const NEW_QUEUE =
  /\bnew\s+(?:java\.util\.)?(LinkedList|ArrayDeque|PriorityQueue|Stack)\b(?=\s*[<(])/g;

/** @param {string} code */
export const withWatchedQueues = (code) =>
  code.replace(NEW_QUEUE, (whole, name) =>
    new RegExp(`\\bclass\\s+${name}\\b`).test(code) ? whole : `new wallbreak.Watched.${name}`,
  );
