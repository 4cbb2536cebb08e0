import { join } from 'node:path';
import type { Case, Suite } from '../case.ts';
import { csvFile } from '../data.ts';
import { SHAPES, type ShapeName } from '../shapes.ts';
import { BALLAST, PYTHON, timeProcess } from '../timing.ts';

const PEER_SCRIPT = join(import.meta.dirname, '../peers/compare.py');
const FLAGS =
  '--label Class --methods none,class-weight,random-under,smote --models logistic,random-forest,gradient-boosting --folds 5 --json';

function meanPrecision(json: string): string {
  const { candidates } = JSON.parse(json) as {
    candidates: { metrics: { averagePrecision: { mean: number } } }[];
  };
  const total = candidates.reduce((sum, { metrics }) => sum + metrics.averagePrecision.mean, 0);
  return `mean average precision ${(total / candidates.length).toFixed(3)}`;
}

/** Ballast's time includes tuning thresholds and calibration, which the peer's does not. */
function comparison(shape: ShapeName): Case {
  return {
    work: '`ballast compare`, 4 methods × 3 models × 5 folds',
    data: SHAPES[shape].about,
    ours: async () =>
      timeProcess([...BALLAST, 'compare', await csvFile(shape), ...FLAGS.split(' ')], meanPrecision),
    peer: {
      name: 'imbalanced-learn pipelines',
      run: async () => timeProcess([PYTHON, PEER_SCRIPT, await csvFile(shape)], (printed) => printed.trim()),
    },
    target: 3,
  };
}

export default {
  title: 'Comparing',
  cases: [comparison('card-10k'), comparison('card-50k')],
} satisfies Suite;
