import { describe, expect, test } from 'vitest';
import { MODELS } from '../../packages/core/src/models/catalogue.ts';
import { hasPublicDatasets, hasPython } from '../support/inputs.ts';
import { foldedDataset, meanMetric, peerPrecisions } from './cross-validate.ts';

const FOLDS = 5;
const LEEWAY = 0.02;

/** Rows in each, roughly. */
const DATASETS = {
  pima: 800,
  'oil-spill': 900,
  'german-credit': 1000,
  car: 1700,
  sick: 3800,
  abalone19: 4200,
  phoneme: 5400,
  'page-blocks': 5500,
  'creditcard-subset': 5500,
  mammography: 11_200,
};

/**
 * Repeats of the folds on 1,000 rows. Two correct fits of an unsteady model differ by more than the leeway on
 * five small folds, so such models get more.
 */
const REPEATS = {
  tree: 40,
  'balanced-bagging': 8,
  'gradient-boosting': 6,
  'isolation-forest': 4,
  'rus-boost': 2,
  'easy-ensemble': 1,
  'balanced-random-forest': 2,
};

/** Under 3% of their rows are rare, so they are far less steady than their size suggests. */
const FEW_RARE_ROWS = ['abalone19', 'mammography'];

const CANDIDATES = [
  ...MODELS.map(({ name }) => ({ peer: name, model: name })),
  { peer: 'linear svm', model: 'svm', params: { kernel: 'linear' } },
];

describe.runIf(hasPublicDatasets())('on public data', () => {
  test.runIf(hasPython()).each(Object.entries(DATASETS))(
    "each model's average precision is near its peer's, or above it: %s",
    async (name, rows) => {
      const least = (peer) => (peer in REPEATS && FEW_RARE_ROWS.includes(name) ? 8 : 1);
      const fitsOf = (peer) => FOLDS * Math.max(least(peer), Math.ceil(((REPEATS[peer] ?? 0) * 1000) / rows));
      const dataset = await foldedDataset(name, { foldCount: FOLDS, repeats: fitsOf('tree') / FOLDS });
      const theirs = peerPrecisions(
        dataset,
        Object.fromEntries(CANDIDATES.map(({ peer }) => [peer, fitsOf(peer)])),
      );
      const leads = {};
      for (const { peer, ...candidate } of CANDIDATES) {
        const ours = await meanMetric(dataset, 'averagePrecision', { ...candidate, fits: fitsOf(peer) });
        leads[peer] = Number((ours - theirs[peer]).toFixed(4));
      }
      console.log(name, JSON.stringify(leads));
      expect(Object.entries(leads).filter(([, lead]) => !(lead >= -LEEWAY))).toEqual([]);
    },
  );

  // The best figures in table 3 of Chawla, Bowyer, Hall and Kegelmeyer 2002.
  test.each([
    ['mammography', 0.933],
    ['satimage', 0.898, '4'],
    ['oil-spill', 0.854],
    ['phoneme', 0.866],
  ])("the balanced random forest's ROC AUC on %s reaches %d", async (name, floor, oneVsRest) => {
    const dataset = await foldedDataset(name, { foldCount: 10, repeats: 1, oneVsRest });
    const rocAuc = await meanMetric(dataset, 'rocAuc', { model: 'balanced-random-forest' });
    console.log(name, rocAuc.toFixed(4));
    expect(rocAuc).toBeGreaterThanOrEqual(floor);
  });
});
