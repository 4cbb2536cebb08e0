// Turns the library's plain inputs into columns and labels.
import { InputError, counted, quote } from '../problems.ts';
import type { Cells, Column } from './column.ts';
import { type Labels, UNLABELLED, classOfCell, mergeLabels } from './labels.ts';

export type CellValue = number | string | boolean | null | undefined;

function isMissing(value: CellValue): boolean {
  return value === null || value === undefined || Number.isNaN(value);
}

export function labelsFromValues(values: ArrayLike<CellValue>): Labels {
  const codes = new Int32Array(values.length);
  const codeOfValue = new Map<CellValue, number>();
  let previous: CellValue;
  let previousCode = UNLABELLED;
  for (let row = 0; row < codes.length; row++) {
    const value = values[row];
    if (value !== previous) {
      previous = value;
      previousCode = isMissing(value) ? UNLABELLED : (codeOfValue.get(value) ?? codeOfValue.size);
      if (previousCode === codeOfValue.size) codeOfValue.set(value, previousCode);
    }
    codes[row] = previousCode;
  }
  const spellings = [...codeOfValue.keys()];
  const classes = spellings.map((value) => classOfCell(String(value)));
  const valueOfClass = new Map(classes.map((name, code) => [name, spellings[code]]));
  const labels = mergeLabels(codes, classes);
  return { ...labels, values: labels.names.map((name) => valueOfClass.get(name)!) };
}

function holdsOnlyZeroAndOne({ values, offset, stride }: Cells): boolean {
  for (let index = offset; index < values.length; index += stride) {
    const value = values[index];
    if (value !== 0 && value !== 1 && !Number.isNaN(value)) return false;
  }
  return true;
}

export function numberColumn(name: string, cells: Cells): Column {
  return { name, role: holdsOnlyZeroAndOne(cells) ? 'boolean' : 'number', cells };
}

export function columnFromValues(name: string, source: ArrayLike<CellValue>, rowCount: number): Column {
  if (source.length !== rowCount) {
    throw new InputError(
      'BAD_SHAPE',
      `Column ${quote(name)} has ${counted(source.length, 'value')} but there are ${counted(rowCount, 'label')}. Give one value for each label.`,
    );
  }
  if (source instanceof Float64Array) return numberColumn(name, { values: source, offset: 0, stride: 1 });

  const hasText = Array.prototype.some.call(source, (value) => typeof value === 'string');
  const codeOfLevel = new Map<string, number>();
  const values = Float64Array.from(source, (value) => {
    if (isMissing(value)) return Number.NaN;
    if (!hasText) return Number(value);
    const level = String(value);
    if (!codeOfLevel.has(level)) codeOfLevel.set(level, codeOfLevel.size);
    return codeOfLevel.get(level)!;
  });
  const cells = { values, offset: 0, stride: 1 };
  if (hasText) return { name, role: 'category', cells, levels: [...codeOfLevel.keys()] };
  return { ...numberColumn(name, cells), singlePrecision: source instanceof Float32Array };
}
