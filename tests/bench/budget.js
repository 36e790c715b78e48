import { compare } from './compare.js';
import { target, times } from './measure.js';
import { tuned } from './tuned.js';

export default async function budget() {
  const { mean, worst } = compare(
    tuned,
    [1, 10].map((k) => ({ rule: 'budget', k })),
  );
  target(mean >= 7, 'budget, 7× tuned JavaScript by geometric mean', times(mean));
  target(
    worst.ratio >= 1.5,
    'budget, 1.5× on every grid',
    `${times(worst.ratio)} (${worst.where})`,
  );
}
