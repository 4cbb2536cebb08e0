import { type InputError, counted, quote } from '@ballast/core';
import { brokenFile, pastLimit } from '../refusals.ts';
import type { ReadContext } from '../source.ts';
import type { DecimalMark } from '../values/number-text.ts';
import { RowCache } from './row-cache.ts';
import { type RowIndex, lineAt } from './row-index.ts';

/** What a file's own format says about a column that was rewritten as delimited text. */
export type Declared = 'numbers' | 'text' | 'category' | 'nested' | undefined;

export interface DelimitedFile {
  readonly index: RowIndex;
  readonly names: readonly string[];
  /** The first rows, from which the first pass guesses how to read each column. */
  readonly sample: readonly (readonly string[])[];
  /** Present when the file was rewritten from another format, so that its lines are not the user's. */
  readonly declared?: readonly Declared[];
  readonly context: ReadContext;
}

/** A column's decimal mark, if its format or the user has settled it. */
export function givenMark({ declared, context }: DelimitedFile, column: number): DecimalMark | undefined {
  return declared?.[column] === 'numbers' ? 'point' : context.settings.decimalMark;
}

/** Where the user finds a row. */
export function placeOf({ index, declared }: DelimitedFile, row: number): string {
  return declared ? `data row ${row + 1}` : `line ${lineAt(index, index.starts[row])}`;
}

/** Says what is wrong with a row that a scan stopped at. */
export function rowFault(file: DelimitedFile, row: number): InputError {
  const { name, limits } = file.context;
  const { bounds } = new RowCache(file.index).get(row, limits.columns + 1);
  if (bounds.length !== 2 * file.names.length) {
    const found = counted(bounds.length / 2, 'cell');
    return brokenFile(
      name,
      `${placeOf(file, row)} has ${found}, but the table has ${counted(file.names.length, 'column')}`,
      'Correct or remove that line; a cell that holds the separator needs quotes.',
    );
  }
  const column = file.names.find(
    (_, field) => bounds[2 * field + 1] - bounds[2 * field] > limits.cellLength,
  )!;
  return pastLimit(
    `The cell in column ${quote(column)} on ${placeOf(file, row)} is longer than`,
    'cellLength',
    limits,
  );
}
