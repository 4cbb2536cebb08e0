import {
  type Cells,
  type Column,
  type Execution,
  FEATURE_ROLES,
  InputError,
  Table,
  type Warning,
  cellAt,
  parseOptions,
  quote,
  sharedArray,
} from '@ballast/core';
import { type ColumnProfile, type LabelChange, type Source, optionName } from '@ballast/formats';
import type { z } from 'zod';
import { type FileSource, type Job, openInput } from '../job.ts';
import { type TableOptions, tableOptionsSchema } from '../options.ts';
import { findColumn } from './find-column.ts';
import { MOST_LABEL_SPELLINGS, makeLabels } from './labels.ts';
import { type ReadColumn, readColumns } from './read-columns.ts';
import { givenRoles } from './roles.ts';

export interface LoadedTable {
  source: Source;
  table: Table;
  /** In the order of the table's columns. */
  columns: { index: number; profile: ColumnProfile }[];
  label: { index: number; profile: ColumnProfile };
  /** Present if `mapLabel` or `oneVsRest` changed a row's class. */
  labelChange?: LabelChange;
  warnings: Warning[];
}

/** The passive columns that need cells. For those in `ordered`, dates must be beyond doubt. */
export type PassiveChoice = (source: Source) => { wanted: 'all' | readonly number[]; ordered?: number };

const isFeatureRole = ({ role }: ReadColumn) => (FEATURE_ROLES as readonly string[]).includes(role);
const ownCells = (rowCount: number): Cells => ({
  values: sharedArray(Float64Array, rowCount),
  offset: 0,
  stride: 1,
});

/** Copies passive columns out of the matrix. Free text and IDs too long for a float are read again, as codes. */
async function loadPassive(
  source: Source,
  columns: readonly ReadColumn[],
  execution: Execution,
): Promise<Map<number, Partial<Column>>> {
  const loaded = new Map<number, Partial<Column>>();
  const needsCodes = ({ profile }: ReadColumn) =>
    profile.content === 'text' || (profile.content === 'numbers' && profile.wide);
  for (const column of columns.filter((each) => !needsCodes(each) && each.profile.content !== 'opaque')) {
    const cells = ownCells(source.rowCount);
    for (let row = 0; row < source.rowCount; row++) cells.values[row] = cellAt(column.cells, row);
    loaded.set(column.index, {
      cells,
      ...(column.profile.content === 'codes' && { levels: column.profile.levels }),
    });
  }
  const requests = columns.filter(needsCodes).map(({ index }) => ({
    index,
    readAs: 'codes' as const,
    mostLevels: Infinity,
    cells: ownCells(source.rowCount),
  }));
  const profiles = await source.readColumns(requests, { ...execution, onProgress: undefined });
  for (const [place, { index, cells }] of requests.entries()) {
    if (profiles[place].content === 'codes') loaded.set(index, { cells, levels: profiles[place].levels });
  }
  return loaded;
}

/** Closes the gaps that passive columns leave in the matrix, in place, and returns the features' new cells. */
function packFeatures(features: readonly ReadColumn[], rowCount: number): Cells[] {
  if (features.length === 0) return [];
  const { values: matrix, stride: oldWidth } = features[0].cells;
  const width = features.length;
  const offsets = Int32Array.from(features, ({ cells }) => cells.offset);
  for (let row = 0, slot = 0; row < rowCount && width < oldWidth; row++) {
    for (let feature = 0; feature < width; feature++)
      matrix[slot++] = matrix[row * oldWidth + offsets[feature]];
  }
  const values = matrix.subarray(0, rowCount * width);
  return features.map((_, offset) => ({ values, offset, stride: width }));
}

function dropInfinities({ name, cells, profile }: ReadColumn, rowCount: number): Warning {
  for (let row = 0; row < rowCount; row++) {
    if (Math.abs(cellAt(cells, row)) !== Infinity) continue;
    cells.values[cells.offset + row * cells.stride] = NaN;
    profile.missing++;
  }
  const message = `Column ${quote(name)} holds infinities. They count as missing, and are written out as they are.`;
  return { code: 'INFINITE_CELLS', message };
}

function unclearDates({ name }: ReadColumn): Warning {
  return {
    code: 'DATE_ORDER_UNCLEAR',
    message: `The dates in column ${quote(name)} read both day first and month first. Set ${optionName('dateOrder')} to dmy or mdy.`,
  };
}

/** Numbers with a unit, or with many words among them, would otherwise drop out of distances unnoticed. */
function numbersAsText({ name, role, profile: { levels = [] } }: ReadColumn): Warning[] {
  const sample = levels.slice(0, 20);
  const numeric = sample.filter(
    (level) => /^-?(?:[1-9][\d,]*|0)(?:\.\d+)?(?: \S{1,8})?$/.test(level) && level.length < 16,
  );
  if ((role !== 'text' && role !== 'id') || numeric.length <= sample.length / 2) return [];
  const message =
    `Column ${quote(name)} has cells such as ${quote(numeric[0])}, but is text as a whole, so it stays out of distances and models. ` +
    `Make every cell a plain number, or name it in ${optionName('numeric')} to count its other cells as missing.`;
  return [{ code: 'NUMBERS_AS_TEXT', message }];
}

export async function loadTable(
  input: FileSource,
  given: TableOptions,
  job: Job,
  choosePassive?: PassiveChoice,
): Promise<LoadedTable> {
  const options = parseOptions(tableOptionsSchema, given, { subject: 'the table options' });
  return loadSource(await openInput(input, options, job), options, job, choosePassive);
}

export async function loadSource(
  source: Source,
  options: z.output<typeof tableOptionsSchema>,
  job: Job,
  choosePassive?: PassiveChoice,
): Promise<LoadedTable> {
  const { rowCount } = source;
  const labelIndex = findColumn(source, options.label, 'label');
  const roles = givenRoles(source, options, labelIndex);
  const { wanted = [], ordered } = choosePassive?.(source) ?? {};
  const mostLevels = Math.max(MOST_LABEL_SPELLINGS, job.limits.classes);
  const labelRequest = { index: labelIndex, readAs: 'codes' as const, mostLevels, cells: ownCells(rowCount) };
  const { columns, labelProfile } = await readColumns(source, roles, labelRequest, job.execution);

  const inferred = columns.filter(({ index }) => !roles.has(index));
  const features = columns.filter(isFeatureRole);
  const warnings = [
    ...source.warnings,
    ...columns.flatMap(({ role, profile }) => (role === 'ignored' ? [] : (profile.warnings ?? []))),
    ...inferred.flatMap(numbersAsText),
    ...features
      .filter(({ profile }) => profile.hasInfinities)
      .map((column) => dropInfinities(column, rowCount)),
  ];
  const labelColumn = {
    name: source.names[labelIndex],
    profile: labelProfile,
    codes: labelRequest.cells.values,
  };
  const { labels, changed } = makeLabels(labelColumn, options, job.limits, warnings);

  const passive = columns.filter(
    (column) => !isFeatureRole(column) && (wanted === 'all' || wanted.includes(column.index)),
  );
  for (const column of passive.filter(({ profile }) => profile.ambiguousDates)) {
    const { code, message } = unclearDates(column);
    if (column.index === ordered) throw new InputError(code, message, 'dateOrder');
    warnings.push({ code, message: `${message} Until then they are read day first.` });
  }
  const details = await loadPassive(source, passive, job.execution);
  for (const [place, cells] of packFeatures(features, rowCount).entries()) {
    const { index, role, profile } = features[place];
    const singlePrecision = role === 'number' && profile.singlePrecision;
    details.set(index, {
      cells,
      ...(role === 'category' && { levels: profile.levels }),
      ...(singlePrecision && { singlePrecision }),
    });
  }
  const table = new Table(
    columns.map(({ index, name, role }) => ({ name, role, ...details.get(index) })),
    labels,
  );
  const labelChange =
    changed.size > 0 ? { column: labelIndex, codes: labelColumn.codes, labels: changed } : undefined;
  return {
    source,
    table,
    columns,
    label: { index: labelIndex, profile: labelProfile },
    labelChange,
    warnings,
  };
}
