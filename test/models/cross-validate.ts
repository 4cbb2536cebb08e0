import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { modelNamed } from '../../packages/core/src/models/catalogue.ts';
import { fitModel } from '../../packages/core/src/models/fit.ts';
import { dealFolds } from '../../packages/core/src/models/folds.ts';
import { TrainingSet } from '../../packages/core/src/models/training-set.ts';
import { randomStream } from '../../packages/core/src/random/random.ts';
import { rowRange, rowsWithout } from '../../packages/core/src/table/rows.ts';
import { readTable, score } from '../../packages/engine/src/index.ts';
import { cleanDatasets, runPython } from '../support/inputs.ts';

/** A public dataset in stratified folds, dealt anew for each repeat. Of two classes the rarer is scored; of more, all. */
export async function foldedDataset(name, { foldCount, repeats, ...options }) {
  const { path, label } = cleanDatasets().find(({ file }) => file.startsWith(`clean/${name}.csv`));
  const table = await readTable(path, { label, ...options });
  const classes = new TrainingSet(table).classes.map(({ positions }) => positions);
  const random = randomStream(name);
  const folds = Array.from({ length: repeats }, () => dealFolds(classes, foldCount, random)).flat();
  const scored = classes.length > 2 ? [...classes.keys()] : [Number(classes[1].length < classes[0].length)];
  return { table, folds, scored };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export async function meanMetric({ table, folds, scored }, metric, { model, params, fits = folds.length }) {
  const { codes, names } = table.labels;
  const values = [];
  for (const [seed, rows] of folds.slice(0, fits).entries()) {
    const training = new TrainingSet(table, rowsWithout(rowRange(0, table.rowCount), rows));
    const fitted = await fitModel(modelNamed(model), training, { params, seed });
    const probabilities = await fitted.probabilities(table, { rows });
    for (const code of scored) {
      const labels = Array.from(rows, (row) => Number(codes[row] === code));
      const scores = labels.map((_, index) => probabilities[index * names.length + code]);
      values.push(score({ labels, scores }, { positive: '1' }).metrics[metric]);
    }
  }
  return mean(values);
}

/** Each named peer's mean average precision on as many of the same folds as `fits` gives it. */
export function peerPrecisions({ table, folds, scored }, fits) {
  const folder = mkdtempSync(join(tmpdir(), 'ballast-test-'));
  const job = {
    values: [...table.toMatrix().values],
    labels: [...table.labels.codes],
    categorical: table.features.flatMap(({ role }, column) => (role === 'category' ? [column] : [])),
    folds: folds.map((rows) => [...rows]),
    scored,
    fits,
  };
  try {
    writeFileSync(join(folder, 'job.json'), JSON.stringify(job));
    return runPython(join(import.meta.dirname, 'peer_models.py'), join(folder, 'job.json'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
