import { expect, test } from 'vitest';
import { randomStream } from '../../random/random.ts';
import { Table } from '../../table/table.ts';
import { generatedTable } from '../../testing/tables.ts';
import { modelNamed } from '../catalogue.ts';
import { fitModel } from '../fit.ts';
import { TrainingSet } from '../training-set.ts';

const fit = (name, table, options) => fitModel(modelNamed(name), new TrainingSet(table), options);

test.each([
  [
    [90, 10],
    [20, 20],
  ],
  [
    [70, 20, 10],
    [10, 10, 30],
  ],
])(
  "with no penalty, logistic regression gives each level its classes' shares: %j and %j",
  async (first, second) => {
    const labelsOf = (counts) => counts.flatMap((count, code) => Array.from({ length: count }, () => code));
    const labels = [...labelsOf(first), ...labelsOf(second)];
    const table = Table.fromColumns({
      columns: { level: labels.map((_, row) => (row < 100 ? 'p' : 'q')) },
      labels,
    });
    const fitted = await fit('logistic', table, { params: { c: 1e9 } });
    const shares = [
      ...first.map((count) => count / 100),
      ...second.map((count) => count / (labels.length - 100)),
    ];
    const probabilities = await fitted.probabilities(table, { rows: Int32Array.of(0, 100) });
    expect([...probabilities]).toEqual(shares.map((share) => expect.closeTo(share, 3)));
  },
);

test('the penalty is half the squared coefficient, against c times the summed loss', async () => {
  const table = Table.fromColumns({ columns: { x: [-1, 1] }, labels: [0, 1] });
  const [, , , probability] = await (await fit('logistic', table, { params: { c: 3 } })).probabilities(table);
  expect(Math.log(probability / (1 - probability))).toBeCloseTo(3 * 2 * (1 - probability), 2);
});

test('logistic regression says when it ran out of iterations', async () => {
  const { warnings } = await fit('logistic', generatedTable({ sizes: [200, 30] }), {
    params: { iterations: 1 },
  });
  expect(warnings.map(({ code }) => code)).toEqual(['NOT_CONVERGED']);
});

test.each(['rbf', 'linear'])(
  'the %s SVM is not sure of noise that it has learnt by heart',
  async (kernel) => {
    const noise = (seed) => {
      const labels = Array.from({ length: 200 }, (_, row) => row % 2);
      return Table.fromMatrix({
        values: Float64Array.from({ length: 200 * 150 }, randomStream(seed)),
        columns: 150,
        labels,
      });
    };
    const probabilities = await (await fit('svm', noise(1), { params: { kernel } })).probabilities(noise(2));
    expect(Math.max(...probabilities)).toBeLessThan(0.75);
  },
);
