// The rows that each member of an ensemble learns from.
import { pick, rowsByCode, unionOfRows } from '../../table/rows.ts';
import { type Random, sampleRows, sampleRowsWithReplacement } from '../../random/random.ts';

/**
 * `balanced` draws as many rows from each class as the smallest has. `balanced-bootstrap` first draws a
 * bootstrap of all rows, and balances that.
 */
export type Sampling =
  | { kind: 'all' }
  | { kind: 'bootstrap' }
  | { kind: 'balanced' | 'balanced-bootstrap'; replacement: boolean };

/** The rows to draw from, by class, and their weights by row. */
export interface Pool {
  readonly targets: Int32Array;
  readonly classes: readonly Int32Array[];
  readonly weights: Float64Array | undefined;
}

export function largestBag({ classes }: Pool, { kind }: Sampling): number {
  const sizes = classes.map((rows) => rows.length);
  if (kind === 'balanced') return sizes.length * Math.min(...sizes);
  return sizes.reduce((total, size) => total + size);
}

/** Draws one bag after another into the same memory. */
export class Bag {
  /** By row: how often it was drawn, times its weight. */
  readonly weights: Float64Array;
  readonly #pool: Pool;
  readonly #sampling: Sampling;
  readonly #drawn: Int32Array;
  readonly #everyRow: Int32Array;
  #bootstrapped: Int32Array | undefined;
  #count = 0;

  constructor(pool: Pool, sampling: Sampling) {
    this.#pool = pool;
    this.#sampling = sampling;
    this.#everyRow = unionOfRows(pool.classes);
    this.weights = new Float64Array(pool.targets.length);
    this.#drawn = new Int32Array(largestBag(pool, sampling) + 1);
  }

  /** The rows of a new bag, ascending, each once. */
  draw(random: Random): Int32Array {
    const sampling = this.#sampling;
    const { classes, weights: rowWeights } = this.#pool;
    const { weights } = this;
    const drawn = this.#drawn;
    for (let index = 0; index < this.#count; index++) weights[drawn[index]] = 0;
    this.#count = 0;
    if (sampling.kind === 'all') this.#add(this.#everyRow);
    else if (sampling.kind === 'bootstrap') this.#add(this.#bootstrap(random));
    else {
      const sources = sampling.kind === 'balanced' ? classes : this.#byClass(this.#bootstrap(random));
      const size = Math.min(...sources.map((rows) => rows.length));
      const drawFrom = sampling.replacement ? sampleRowsWithReplacement : sampleRows;
      for (const rows of sources) this.#add(drawFrom(rows, size, random));
    }
    const rows = this.#ascending();
    if (rowWeights)
      for (let index = 0; index < rows.length; index++) weights[rows[index]] *= rowWeights[rows[index]];
    return rows;
  }

  #bootstrap(random: Random): Int32Array {
    const everyRow = this.#everyRow;
    const rows = (this.#bootstrapped ??= new Int32Array(everyRow.length));
    for (let index = 0; index < rows.length; index++) rows[index] = everyRow[(random() * rows.length) | 0];
    return rows;
  }

  /** A class that the bootstrap missed is left out. */
  #byClass(rows: Int32Array): Int32Array[] {
    const { targets, classes } = this.#pool;
    return rowsByCode(pick(targets, rows), classes.length)
      .filter((positions) => positions.length > 0)
      .map((positions) => pick(rows, positions));
  }

  #add(rows: Int32Array): void {
    const { weights } = this;
    const drawn = this.#drawn;
    let count = this.#count;
    for (let index = 0; index < rows.length; index++) {
      drawn[count] = rows[index];
      count += +(weights[rows[index]]++ === 0);
    }
    this.#count = count;
  }

  #ascending(): Int32Array {
    const { weights } = this;
    const drawn = this.#drawn;
    if (this.#count * 32 < weights.length) return drawn.subarray(0, this.#count).sort();
    for (let row = 0, count = 0; row < weights.length; row++) {
      drawn[count] = row;
      count += +(weights[row] > 0);
    }
    return drawn.subarray(0, this.#count);
  }
}
