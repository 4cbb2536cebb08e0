import type { Cells } from '@ballast/core';
import type { Leaf, ParquetFile } from './footer.ts';
import { meaningOf } from './meanings.ts';
import { type Page, type StoredValues, readPages } from './pages.ts';

export interface NumbersJob {
  file: ParquetFile;
  columns: { leaf: number; cells: Cells }[];
  /** For each column, its missing cells and its `SizeTrait`s. */
  missing: Int32Array;
  traits: Int32Array;
}

export const SizeTrait = { PAST_SAFE_INTEGERS: 1, INFINITE: 2 } as const;

/** Columns are decoded this many at a time, so that filling a row-major matrix writes whole cache lines. */
export const BAND_COLUMNS = 8;
const TILE_ROWS = 512;

function lookUp(dictionary: Float64Array, indices: ArrayLike<number>): Float64Array {
  const numbers = new Float64Array(indices.length);
  for (let place = 0; place < numbers.length; place++) numbers[place] = dictionary[indices[place]];
  return numbers;
}

function withGaps(numbers: Float64Array, { count, definitions }: Page): Float64Array {
  const spread = new Float64Array(count);
  for (let row = 0, place = 0; row < count; row++)
    spread[row] = definitions[row] === 0 ? NaN : numbers[place++];
  return spread;
}

/** A flat column's pages in one row group, as one float a row. */
export function* numberPages(file: ParquetFile, leaf: Leaf, group: number): Generator<Float64Array> {
  const toNumber = meaningOf(leaf.element).toNumber!;
  function toNumbers(values: StoredValues): Float64Array {
    if (values instanceof Float64Array) return values;
    const numbers = new Float64Array(values.length);
    if (toNumber === Number && (values instanceof Float32Array || values instanceof Int32Array))
      numbers.set(values);
    else for (let place = 0; place < numbers.length; place++) numbers[place] = toNumber(values[place]);
    return numbers;
  }
  let dictionary: Float64Array | undefined;
  for (const page of readPages(file, leaf, group)) {
    const numbers = page.dictionary
      ? lookUp((dictionary ??= toNumbers(page.dictionary)), page.values as ArrayLike<number>)
      : toNumbers(page.values);
    yield numbers.length < page.count ? withGaps(numbers, page) : numbers;
  }
}

class ColumnFill {
  missing = 0;
  traits = 0;
  #page: Float64Array = new Float64Array(0);
  #place = 0;
  readonly #pages: Iterator<Float64Array>;
  readonly #cells: Cells;

  constructor(pages: Iterator<Float64Array>, cells: Cells) {
    this.#pages = pages;
    this.#cells = cells;
  }

  fill(from: number, to: number): void {
    const { values, offset, stride } = this.#cells;
    for (let row = from; row < to;) {
      if (this.#place === this.#page.length) {
        this.#page = this.#pages.next().value as Float64Array;
        this.#place = 0;
      }
      const page = this.#page;
      const after = Math.min(page.length, this.#place + to - row);
      for (let place = this.#place; place < after; place++, row++) {
        const value = page[place];
        values[offset + row * stride] = value;
        if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) continue;
        if (Number.isNaN(value)) this.missing++;
        else this.traits |= Number.isFinite(value) ? SizeTrait.PAST_SAFE_INTEGERS : SizeTrait.INFINITE;
      }
      this.#place = after;
    }
  }
}

/** A block is one band of columns in one row group. */
export function readNumbers({ file, columns, missing, traits }: NumbersJob): (block: number) => void {
  const bandCount = Math.ceil(columns.length / BAND_COLUMNS);
  return (block) => {
    const group = Math.floor(block / bandCount);
    const first = (block % bandCount) * BAND_COLUMNS;
    const fills = columns
      .slice(first, first + BAND_COLUMNS)
      .map(({ leaf, cells }) => new ColumnFill(numberPages(file, file.leaves[leaf], group), cells));
    const end = file.groupStarts[group + 1];
    for (let row = file.groupStarts[group]; row < end; row += TILE_ROWS) {
      for (const column of fills) column.fill(row, Math.min(row + TILE_ROWS, end));
    }
    fills.forEach((column, place) => {
      Atomics.add(missing, first + place, column.missing);
      Atomics.or(traits, first + place, column.traits);
    });
  };
}
