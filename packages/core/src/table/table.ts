import { InputError, counted } from '../problems.ts';
import { type Column, type FeatureColumn, cellAt, isFeature } from './column.ts';
import { type CellValue, columnFromValues, labelsFromValues, numberColumn } from './from-values.ts';
import { type Labels, UNLABELLED } from './labels.ts';
import { backingMatrix, copyRows } from './matrix.ts';
import { rowRange } from './rows.ts';

/** A label as it was given; null for an unlabelled row. */
export type LabelValue = number | string | boolean | null;

export interface MatrixInput {
  /** Row by row. NaN is a missing cell. */
  values: Float64Array;
  columns: number;
  labels: ArrayLike<CellValue>;
}

export interface ColumnsInput {
  /** A column that holds any string is a category. Null, undefined and NaN are missing cells. */
  columns: Record<string, ArrayLike<CellValue>>;
  labels: ArrayLike<CellValue>;
}

/** Columns of typed arrays, and a class for each row. Nothing in Ballast changes a table once it is made. */
export class Table {
  /** Every column but the label, in the source's order. */
  readonly columns: readonly Column[];
  /** The columns that take part in distances and models, in the same order. */
  readonly features: readonly FeatureColumn[];
  readonly labels: Labels;

  constructor(columns: readonly Column[], labels: Labels) {
    this.columns = columns;
    this.features = columns.filter(isFeature);
    this.labels = labels;
  }

  /** A view on `values`, which is not copied. A column of only 0 and 1 is a boolean. */
  static fromMatrix({ values, columns, labels }: MatrixInput): Table {
    if (!(values instanceof Float64Array)) {
      throw new InputError(
        'BAD_SHAPE',
        'values must be a Float64Array, row by row. Use Float64Array.from(values).',
      );
    }
    if (!Number.isInteger(columns) || columns < 1 || values.length !== columns * labels.length) {
      throw new InputError(
        'BAD_SHAPE',
        `${counted(values.length, 'value')} do not make ${counted(labels.length, 'row')} of ${counted(columns, 'column')}. Give one label for each row, and the number of values in a row as columns.`,
      );
    }
    const views = Array.from({ length: columns }, (_, offset) =>
      numberColumn(`column${offset + 1}`, { values, offset, stride: columns }),
    );
    return new Table(views, labelsFromValues(labels));
  }

  static fromColumns({ columns, labels }: ColumnsInput): Table {
    return new Table(
      Object.entries(columns).map(([name, values]) => columnFromValues(name, values, labels.length)),
      labelsFromValues(labels),
    );
  }

  get rowCount(): number {
    return this.labels.codes.length;
  }

  /** The feature columns, row by row, with a category as its code. It is the table's own memory where it can be. */
  toMatrix(): { values: Float64Array; columns: number; labels: LabelValue[] } {
    const columns = this.features.length;
    let values = backingMatrix(this.features)?.subarray(0, this.rowCount * columns);
    if (!values) {
      values = new Float64Array(this.rowCount * columns);
      copyRows(this.features, rowRange(0, this.rowCount), values, 'packed');
    }
    return { values, columns, labels: this.#labelValues() };
  }

  /** The feature columns by name, with a category as its text and a missing cell as null. */
  toColumns(): { columns: Record<string, (number | string | null)[]>; labels: LabelValue[] } {
    const entries = this.features.map(({ name, role, cells, levels }) => {
      const values = Array.from({ length: this.rowCount }, (_, row) => {
        const value = cellAt(cells, row);
        if (Number.isNaN(value)) return null;
        return role === 'category' ? levels![value] : value;
      });
      return [name, values] as const;
    });
    return { columns: Object.fromEntries(entries), labels: this.#labelValues() };
  }

  #labelValues(): LabelValue[] {
    const { codes, names, values = names } = this.labels;
    // oxlint-disable-next-line unicorn/no-new-array -- several times faster than Array.from on millions of rows
    const labels = new Array<LabelValue>(codes.length);
    for (let start = 0, end = 1; start < codes.length; start = end++) {
      while (end < codes.length && codes[end] === codes[start]) end++;
      labels.fill(codes[start] === UNLABELLED ? null : values[codes[start]], start, end);
    }
    return labels;
  }
}
