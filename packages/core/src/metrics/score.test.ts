import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomStream } from '../random/random.ts';
import { randomNormal } from '../testing/random.ts';
import { calibrate, sigmoidCalibration } from './calibration.ts';
import { score } from './score.ts';

const LABELS = [1, 0, 1, 1, 0, 0, 1, 0, 0, 0];
const SCORES = [0.9, 0.8, 0.7, 0.6, 0.6, 0.6, 0.3, 0.2, 0.1, 0.1];
const ranked = (options) => score({ labels: LABELS, scores: SCORES }, options);

const scoredRows = fc
  .array(fc.record({ label: fc.nat(1), score: fc.nat(8).map((step) => step / 8), weight: fc.nat(3) }), {
    maxLength: 40,
  })
  .map((rows) => [...rows, { label: 0, score: 0.25, weight: 1 }, { label: 1, score: 0.5, weight: 1 }]);
const scoreRows = (rows, options = {}) =>
  score(
    {
      labels: rows.map((row) => row.label),
      scores: rows.map((row) => row.score),
      weights: rows.map((row) => row.weight),
    },
    { positive: 1, ...options },
  );

describe('metrics', () => {
  it('counts a tie across the cut of precision at k in proportion', () => {
    expect(ranked({ topK: 3 }).metrics.precisionAtK).toBeCloseTo(2 / 3, 12);
    expect(ranked().metrics.precisionAtK).toBeCloseTo((2 + 1 / 3) / 4, 12);
    expect(ranked({ topK: 99 }).metrics.precisionAtK).toBe(0.4);
  });

  it('prices mistakes by the cost matrix', () => {
    expect(ranked().metrics.cost).toBeNull();
    expect(ranked({ costs: [{ actual: 1, cost: 20 }] }).metrics.cost).toBeCloseTo((20 + 3) / 10, 12);
    expect(ranked({ costs: [{ actual: 1, predicted: 1, cost: -2 }] }).metrics.cost).toBeCloseTo(
      (1 + 3 - 6) / 10,
      12,
    );
  });

  it('brings precision down to the true class rate, and leaves recall and ROC AUC', () => {
    const [plain, real] = [ranked().metrics, ranked({ prevalence: 0.01 }).metrics];
    expect(real.precision).toBeCloseTo((0.01 * 0.75) / (0.01 * 0.75 + 0.99 * 0.5), 12);
    expect([real.recall, real.rocAuc, real.majorityAccuracy]).toEqual(
      [plain.recall, plain.rocAuc, 0.99].map((value) => expect.closeTo(value, 12)),
    );
  });

  it('treats a whole weight as that many copies, in any order', async () => {
    const property = fc.property(scoredRows, (rows) => {
      const copies = rows
        .flatMap((row) => Array.from({ length: row.weight }, () => ({ ...row, weight: 1 })))
        .reverse();
      const [weighted, copied] = [scoreRows(rows), scoreRows(copies)];
      expect(weighted.curves).toEqual(copied.curves);
      // Every sum here is of eighths, and so exact, but for the logarithms.
      expect(weighted.metrics).toEqual({
        ...copied.metrics,
        logLoss: expect.closeTo(copied.metrics.logLoss, 10),
      });
    });
    await fc.assert(property, { seed: 1 });
  });

  it('gives null, never NaN, where a metric is undefined', () => {
    const result = score({ labels: [0, 0, 0], predicted: [0, 0, 1] });
    expect(result.metrics).toMatchObject({
      recall: null,
      precision: 0,
      mcc: null,
      gMean: null,
      rocAuc: null,
    });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(score({ labels: [0, 1], predicted: [0, 0] }).metrics).toMatchObject({ precision: null, f1: 0 });
    expect(score({ labels: [1, 1], scores: [0.2, 0.9] }, { positive: 1 })).toMatchObject({
      curves: null,
      metrics: { rocAuc: null, recall: 0.5 },
    });
  });

  it('scores a named class against the rest', () => {
    const { metrics, confusion } = score(
      { labels: ['a', 'a', 'b', 'b', 'c', 'c'], predicted: ['a', 'b', 'b', 'c', 'c', 'c'] },
      { positive: 'c' },
    );
    expect(metrics).toMatchObject({ precision: 2 / 3, recall: 1, specificity: 0.75 });
    expect(confusion.labels).toEqual(['a', 'b', 'c']);
  });

  it('ranks scores that are not probabilities, and cuts them only where told', () => {
    const input = { labels: LABELS, scores: SCORES.map((value) => 10 * value - 5) };
    expect(score(input)).toMatchObject({
      metrics: { rocAuc: ranked().metrics.rocAuc, logLoss: null, f1: null },
      warnings: [{ code: 'NOT_PROBABILITIES' }],
    });
    expect(score(input, { threshold: 0 }).metrics.f1).toBe(ranked().metrics.f1);
  });

  it('scores a batch that has no row of the positive class', () => {
    expect(score({ labels: [0, 0], scores: [0.1, 0.7] }, { positive: 1 })).toMatchObject({
      positive: '1',
      metrics: { accuracy: 0.5, specificity: 0.5, recall: null, brier: expect.closeTo(0.25, 12) },
    });
  });

  it('lets a class that has scores but no rows win a row', () => {
    const scores = { a: [0.3, 0.1, 0.1], b: [0.1, 0.7, 0.1], c: [0.1, 0.1, 0.7], d: [0.5, 0.1, 0.1] };
    expect(score({ labels: ['a', 'b', 'c'], scores })).toMatchObject({
      metrics: { accuracy: 2 / 3, logLoss: expect.closeTo(-Math.log(0.3 * 0.7 * 0.7) / 3, 12) },
      warnings: [{ code: 'PREDICTED_CLASS_ABSENT' }],
    });
  });

  it('warns when the scores seem to be for the commoner class', () => {
    const input = { labels: [1, 1, 1, 0], scores: [0.9, 0.8, 0.7, 0.1] };
    expect(score(input).warnings).toMatchObject([{ code: 'SCORES_REVERSED' }]);
    expect(score(input, { positive: 1 }).warnings).toEqual([]);
  });

  it.each([
    [{ labels: [0, 0], scores: [0.1, 0.2] }, {}, 'the positive class is unknown'],
    [{ labels: [0, 0], predicted: [0, 0] }, {}, 'the positive class is unknown'],
    [{ labels: [0, 1] }, {}, 'nothing to score'],
    [{ labels: [0, 1], scores: [0.1, NaN] }, {}, 'Row 2 has a label but no finite number'],
    [{ labels: [0, 1], predicted: [null, 1] }, {}, 'Row 1 has a label but no predicted class'],
    [{ labels: [0, 1], scores: [0.1] }, {}, 'scores has 1 value but there are 2 labels'],
    [{ labels: [0, 1], scores: [0, 1], weights: [1, -2] }, {}, 'The weight of row 2 is -2'],
    [{ labels: [0, 1, 2], scores: [0, 1, 1] }, {}, 'needs one positive class'],
    [{ labels: [0, 1], scores: [0, 1] }, { positive: 'yes' }, 'There is no class "yes"'],
  ])('refuses %j with %j', (input, options, message) => {
    expect(() => score(input, options)).toThrow(message);
  });
});

describe('curves', () => {
  it('pass through the points of the ranking', () => {
    const { roc, precisionRecall, calibration } = ranked().curves;
    expect(
      [roc[0], roc.find((point) => point.falsePositiveRate === 0.5), roc.at(-1)].map(({ recall }) => recall),
    ).toEqual([0.25, 1, 1]);
    expect(
      [0.24, 0.5, 0.74, 1].map(
        (recall) => precisionRecall.find((point) => point.recall === recall).precision,
      ),
    ).toEqual([1, 2 / 3, 0.5, 4 / 7]);
    expect(calibration[3]).toEqual({
      meanProbability: expect.closeTo(0.6),
      observedRate: expect.closeTo(1 / 3),
      share: 0.3,
    });
  });
});

describe('thresholds', () => {
  const goals = [
    { options: {}, merit: ({ f1 }) => f1 },
    { options: { costs: [{ actual: 1, cost: 3 }] }, merit: ({ cost }) => -cost },
    { options: { minPrecision: 0.6 }, merit: ({ precision, recall }) => (precision >= 0.6 ? recall : 0) },
    { options: { maxAlertRate: 0.3 }, merit: ({ alertRate, recall }) => (alertRate <= 0.3 ? recall : 0) },
  ];

  it.each(goals)('are as good as trying every one, for $options', async ({ options, merit }) => {
    const property = fc.property(scoredRows, (rows) => {
      const tried = Array.from({ length: 10 }, (_, step) =>
        merit(scoreRows(rows, { ...options, threshold: step / 8 }).metrics),
      );
      expect(merit(scoreRows(rows, options).bestThreshold.metrics)).toBeCloseTo(Math.max(...tried), 12);
    });
    await fc.assert(property, { seed: 2, numRuns: 50 });
  });

  it.each([
    [0.1, 0.2, 0.15],
    [0.400_11, 0.400_19, 0.400_15],
    [5020, 5021, 5021],
    [-7.3, -7.1, -7.2],
  ])('between %f and %f are as short as they can be', (low, high, threshold) => {
    expect(score({ labels: [0, 1], scores: [low, high] }).bestThreshold.threshold).toBe(threshold);
  });

  it('say when a precision is out of reach', () => {
    const { bestThreshold } = score(
      { labels: [0, 1, 0, 0], scores: [0.9, 0.8, 0.2, 0.1] },
      { minPrecision: 0.9 },
    );
    expect(bestThreshold).toMatchObject({ meetsLimits: false, threshold: 0.5, metrics: { precision: 0.5 } });
  });
});

it('calibration recovers the risks behind inflated scores', async () => {
  const random = randomStream('calibration');
  const risks = Float64Array.from({ length: 40_000 }, () => 1 / (1 + Math.exp(3 - randomNormal(random))));
  const actual = Int32Array.from(risks, (risk) => Number(random() < risk));
  const scores = risks.map((risk) => (20 * risk) / (1 + 19 * risk));
  const calibration = await sigmoidCalibration({ actual, weights: risks.map(() => 1) }, scores, 1);
  expect(calibration).toMatchObject({
    slope: expect.closeTo(1, 1),
    intercept: expect.closeTo(-Math.log(20), 1),
  });
  expect(calibrate([scores], [calibration])[0][0] / risks[0]).toBeCloseTo(1, 1);
});
