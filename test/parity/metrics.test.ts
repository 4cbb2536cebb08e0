import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { score } from '../../packages/engine/src/index.ts';
import { hasPython, runPython } from '../support/inputs.ts';

const fixture = JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures/metrics.json'), 'utf8'));

/** The same shape, with every number matched to within 5e-10. */
const near = (value) =>
  typeof value === 'number'
    ? expect.closeTo(value, 9)
    : Array.isArray(value)
      ? value.map(near)
      : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, near(member)]));

function inPeerShape(input, falsePositiveRate) {
  const { metrics, classes, weightedAverages, confusion } = score(
    { ...input, weights: input.weights ?? undefined },
    { falsePositiveRate },
  );
  const byName = ['precision', 'recall', 'f1', 'support'].map((name) => [
    name,
    classes.map((each) => each[name] ?? 0),
  ]);
  return { metrics, classes: Object.fromEntries(byName), weightedAverages, confusion: confusion.counts };
}

test.each(fixture.cases)("metrics equal scikit-learn's: $name", ({ input, expected }) => {
  expect(inPeerShape(input, fixture.falsePositiveRate)).toMatchObject(near(expected));
});

test.runIf(hasPython())('they equal those of the installed scikit-learn too', () => {
  const { cases, falsePositiveRate } = runPython(join(import.meta.dirname, 'metrics.py'));
  expect(cases.map(({ input }) => inPeerShape(input, falsePositiveRate))).toMatchObject(
    near(cases.map(({ expected }) => expected)),
  );
});
