// The catalogue's Python and JavaScript, and the judges' functions, in the page's own runtimes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FUNCTIONS } from './programs/functions.js';
import { interpreted, pasted } from './programs/runners.js';
import { testCatalogue, verdictOn } from './programs/verdicts.js';

testCatalogue(/\.(py|cjs)$/, interpreted);

for (const { problem, language, code } of FUNCTIONS) {
  test(`a ${language} function for ${problem} is not accused`, async () => {
    const { verdict, shown } = await verdictOn(pasted(language, problem, code), problem);
    assert.equal(verdict, 'passed', shown?.run.error ?? shown?.trial.input);
  });
}
