import { InputError, counted, quoteList } from '../../problems.ts';
import { type Cells, type Column, type FeatureColumn, cellAt } from '../../table/column.ts';
import { firstEqualPositions, hashRows } from '../../table/equal-rows.ts';
import { filterRows, rowRange } from '../../table/rows.ts';
import type { Table } from '../../table/table.ts';
import { type Finding, finding } from '../finding.ts';
import type { TestOverlap } from '../report.ts';
import { percent } from '../wording.ts';

/** A test set needs no labels. */
export type TestSet = Pick<Table, 'columns' | 'rowCount'>;

/** No audited row has this code, nor in practice this number. */
const NO_MATCH = -Number.MAX_VALUE;

/** Turns a test cell into what the audited table would hold for it. */
function translator(feature: FeatureColumn, { levels }: Column): (value: number) => number {
  if (feature.levels) {
    const codes = new Map(feature.levels.map((level, code) => [level, code]));
    return (value) => codes.get(levels ? levels[value] : String(value)) ?? NO_MATCH;
  }
  if (levels) return () => NO_MATCH;
  return feature.singlePrecision ? Math.fround : (value) => value;
}

function translated(feature: FeatureColumn, twin: Column, rowCount: number): Float64Array {
  const translate = translator(feature, twin);
  const values = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    const value = cellAt(twin.cells!, row);
    values[row] = Number.isFinite(value) ? translate(value) : Number.NaN;
  }
  return values;
}

const asCells = (values: Float64Array): Cells => ({ values, offset: 0, stride: 1 });

function includes(ascending: Int32Array, value: number): boolean {
  let low = 0;
  for (let high = ascending.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === value;
}

/** For each test row that the table has too, the table's first such row. */
function matches(
  own: readonly Cells[],
  ownRows: number,
  test: readonly Float64Array[],
  testRows: number,
): Int32Array {
  const allRows = rowRange(0, ownRows);
  const ownHashes = hashRows(own, allRows);
  const testHashes = hashRows(test.map(asCells), rowRange(0, testRows)).sort();
  const candidates = filterRows(allRows, (row) => includes(testHashes, ownHashes[row]));
  const stacked = own.map((cells, place) => {
    const values = new Float64Array(candidates.length + testRows);
    for (let index = 0; index < candidates.length; index++) values[index] = cellAt(cells, candidates[index]);
    values.set(test[place], candidates.length);
    return asCells(values);
  });
  return firstEqualPositions(stacked, rowRange(0, candidates.length + testRows))
    .subarray(candidates.length)
    .filter((first) => first < candidates.length)
    .map((first) => candidates[first]);
}

export function measureTestOverlap(
  table: Table,
  test: TestSet,
): { testOverlap: TestOverlap; findings: Finding[] } {
  const twins = new Map(test.columns.filter(({ cells }) => cells).map((column) => [column.name, column]));
  const features = table.features.filter(({ name }) => twins.has(name));
  if (features.length === 0) {
    throw new InputError(
      'NO_SHARED_COLUMNS',
      `The test set has none of the feature columns (${quoteList(table.features.map(({ name }) => name)) || 'there are none'}), so its rows cannot be compared. Give a test set with the same columns.`,
      'test',
    );
  }
  const shared = matches(
    features.map(({ cells }) => cells),
    table.rowCount,
    features.map((feature) => translated(feature, twins.get(feature.name)!, test.rowCount)),
    test.rowCount,
  );
  const testOverlap = {
    testRows: test.rowCount,
    sharedRows: shared.length,
    comparedColumns: features.length,
  };
  if (shared.length === 0) return { testOverlap, findings: [] };
  const share = shared.length / test.rowCount;
  const compared =
    features.length < table.features.length
      ? `the ${counted(features.length, 'feature')} that both have`
      : 'every feature';
  const found = finding({
    code: 'TEST_OVERLAP',
    severity: 'warning',
    message: `${counted(shared.length, 'row')} of the test set (${percent(share)}) ${shared.length === 1 ? 'equals' : 'equal'} a row of this table in ${compared}.`,
    remedy: 'Scores on them flatter a model. Drop them from one side, and split before resampling.',
    share,
    evidence: testOverlap,
    exampleRows: [...new Set(shared.subarray(0, 1000))],
  });
  return { testOverlap, findings: [found] };
}
