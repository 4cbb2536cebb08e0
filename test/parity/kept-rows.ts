import { Table, resample } from '../../packages/core/src/index.ts';

/** The cases in which Ballast keeps other rows than the recording, with the rows at fault. */
export async function differencesFrom({ values, columns, labels, cases }) {
  const table = Table.fromMatrix({ values: Float64Array.from(values), columns, labels });
  const differences = [];
  for (const { method, params, kept } of cases) {
    const { plan, warnings } = await resample(table, { method, params, scaling: 'none' });
    const ours = new Set(plan.kept);
    // imbalanced-learn lets a class vanish, and Ballast says that it has kept it.
    const spared = warnings
      .filter(({ code }) => code === 'CLASS_KEPT')
      .map(({ message }) => Number(/class "(\d+)"/.exec(message)[1]));
    const surviving = new Set(labels.filter((_, row) => kept[row] === '1'));
    const isExcused = (row) => spared.includes(labels[row]) && !surviving.has(labels[row]);
    const rows = [...labels.keys()].filter((row) => ours.has(row) !== (kept[row] === '1') && !isExcused(row));
    if (rows.length > 0) differences.push({ method, params, rows: rows.slice(0, 10) });
  }
  return differences;
}
