// Types of rows by their five nearest neighbours: Napierała and Stefanowski, "Types of minority class examples
// and their influence on learning classifiers from imbalanced data", 2016.
import { indexRows } from '../../neighbors/search-index.ts';
import { type Neighbors, search } from '../../neighbors/search.ts';
import { RowCells } from '../../plan/row-cells.ts';
import { quote } from '../../problems.ts';
import { fitGrid } from '../../space/grid.ts';
import { fitMetric } from '../../space/metric.ts';
import { unionOfRows } from '../../table/rows.ts';
import type { Table } from '../../table/table.ts';
import type { Execution } from '../../threads/blocks.ts';
import { sharedRows } from '../../threads/shared-arrays.ts';
import { estimateShare } from '../chance.ts';
import { type ClassRows, FEWEST_USABLE_ROWS, isRare, totalRows } from '../classes.ts';
import { type Finding, finding } from '../finding.ts';
import type { ClassDifficulty, Difficulty, Estimate } from '../report.ts';
import { percent } from '../wording.ts';

const NEIGHBORS = 5;
const QUERIES_IN_ALL = 4000;
/** A very wide table gets fewer queries. */
const QUERY_CELLS_IN_ALL = 2e6;
const MOST_QUERIES_PER_CLASS = 500;
const FEWEST_QUERIES_PER_CLASS = 20;

async function neighborsOf(
  table: Table,
  classes: readonly ClassRows[],
  queries: Int32Array,
  execution: Execution,
): Promise<Neighbors> {
  const members = classes.map(({ rows }) => rows);
  const labelled = unionOfRows(members);
  const grid = fitGrid(fitMetric(table.features, labelled, 'standard'), table.features, members);
  const matrix = await new RowCells(table).matrixWith(labelled, execution);
  const index = await indexRows({ grid, matrix }, labelled, queries.length, execution);
  return search(index, { queries, count: NEIGHBORS }, execution);
}

function hardClass({ label, count }: ClassRows, sample: Int32Array, allies: readonly number[]): Finding[] {
  const stranded = sample.filter((_, position) => allies[position] <= 1);
  const { share, low, high } = estimateShare(stranded.length, sample.length, count);
  if (low <= 0.5) return [];
  return [
    finding({
      code: 'HARD_CLASS',
      severity: 'info',
      label,
      message: `${percent(share)} of class ${quote(label)} lies among other classes, with at most one of its own among five neighbours.`,
      remedy:
        'Interpolating between such rows mostly adds noise. Check their labels, and look for columns that set them apart.',
      share,
      evidence: { low, high, sampledRows: sample.length },
      exampleRows: [...stranded.sort()],
    }),
  ];
}

/** A capped sample of each class is searched among all rows, so the time grows linearly. */
export async function measureDifficulty(
  table: Table,
  classes: readonly ClassRows[],
  execution: Execution,
): Promise<{ difficulty: Difficulty | null; findings: Finding[] }> {
  if (classes.length < 2 || totalRows(classes) <= NEIGHBORS) return { difficulty: null, findings: [] };
  const fairShare = Math.floor(
    Math.min(QUERIES_IN_ALL, QUERY_CELLS_IN_ALL / table.features.length) / classes.length,
  );
  const cap = Math.max(FEWEST_QUERIES_PER_CLASS, Math.min(MOST_QUERIES_PER_CLASS, fairShare));
  const samples = classes.map(({ sample }) => sample.subarray(0, cap));
  const found = await neighborsOf(
    table,
    classes,
    sharedRows(samples.flatMap((sample) => [...sample])),
    execution,
  );

  const { codes } = table.labels;
  const findings: Finding[] = [];
  let next = 0;
  const measured = classes.map((members, place): ClassDifficulty => {
    const sample = samples[place];
    const sameClass = Array.from(sample, (row) =>
      found.rows.subarray(next, (next += NEIGHBORS)).map((neighbor) => +(codes[neighbor] === codes[row])),
    );
    const allies = sameClass.map((flags) => flags.reduce((sum, flag) => sum + flag));
    const estimate = (hits: readonly unknown[]): Estimate =>
      estimateShare(hits.length, sample.length, members.count);
    if (isRare(members, classes) && members.count >= FEWEST_USABLE_ROWS) {
      findings.push(...hardClass(members, sample, allies));
    }
    return {
      label: members.label,
      sampledRows: sample.length,
      safe: estimate(allies.filter((count) => count >= 4)),
      borderline: estimate(allies.filter((count) => count === 2 || count === 3)),
      rare: estimate(allies.filter((count) => count === 1)),
      outlier: estimate(allies.filter((count) => count === 0)),
      neighborError: estimate(sameClass.filter(([nearest]) => nearest === 0)),
    };
  });
  const neighborError = measured.reduce((sum, each) => sum + each.neighborError.share, 0) / measured.length;
  return { difficulty: { classes: measured, neighborError }, findings };
}
