import { InputError } from '../problems.ts';
import type { Scaling } from '../space/metric.ts';
import { UNLABELLED } from '../table/labels.ts';
import { filterRows, pick, rowRange, rowsByCode } from '../table/rows.ts';
import type { Table } from '../table/table.ts';

export interface TrainingClass {
  readonly label: string;
  /** Its index in the table's `labels.names`. */
  readonly code: number;
  /** Its rows, as positions in the training set. */
  readonly positions: Int32Array;
}

/** The rows that models learn from. Each form of them (encoded, binned) is made once, however many models use it. */
export class TrainingSet {
  readonly table: Table;
  /** The labelled ones of the given rows. No other row of the table is ever read. */
  readonly rows: Int32Array;
  /** The classes that have rows here, in label order. */
  readonly classes: readonly TrainingClass[];
  /** Each row's index into `classes`. */
  readonly targets: Int32Array;
  readonly scaling: Scaling;
  readonly #forms = new Map<unknown, unknown>();

  constructor(table: Table, rows = rowRange(0, table.rowCount), scaling: Scaling = 'standard') {
    const { codes, names } = table.labels;
    this.table = table;
    this.scaling = scaling;
    this.rows = filterRows(rows, (row) => codes[row] !== UNLABELLED);
    if (this.rows.length === 0) {
      throw new InputError(
        'NO_ROWS',
        'No labelled row is left to fit a model on. Give rows that have a label.',
      );
    }
    this.targets = pick(codes, this.rows);
    this.classes = rowsByCode(this.targets, names.length)
      .map((positions, code) => ({ label: names[code], code, positions }))
      .filter(({ positions }) => positions.length > 0);
    for (const [target, { positions }] of this.classes.entries()) {
      for (let index = 0; index < positions.length; index++) this.targets[positions[index]] = target;
    }
  }

  /** The result of `make`, which runs only the first time that `key` is asked for. */
  async form<Form>(key: unknown, make: () => Form | Promise<Form>): Promise<Form> {
    if (!this.#forms.has(key)) this.#forms.set(key, await make());
    return this.#forms.get(key) as Form;
  }
}
