import type { FeatureColumn } from '../table/column.ts';
import { codeIndex } from './grid.ts';

/** Counts votes on categories and booleans. Missing is a value like any other. */
export class Ballot {
  readonly #matrix: Float64Array;
  readonly #width: number;
  readonly #columns: number[];
  readonly #tally: Int32Array;

  constructor(features: readonly FeatureColumn[], matrix: Float64Array) {
    this.#matrix = matrix;
    this.#width = features.length;
    this.#columns = [...features.keys()].filter((column) => features[column].role !== 'number');
    this.#tally = new Int32Array(
      features.reduce((most, { levels }) => Math.max(most, levels?.length ?? 0), 2) + 1,
    );
  }

  /** Writes the commonest value of each such column to `out` from `at`. A tie goes to the earliest voter's value. */
  vote(voters: Int32Array, out: Float64Array, at: number): void {
    const tally = this.#tally;
    for (const column of this.#columns) {
      const placeOf = (row: number): number => codeIndex(this.#matrix[row * this.#width + column]);
      for (const row of voters) tally[placeOf(row)]++;
      let winner = voters[0];
      for (const row of voters) if (tally[placeOf(row)] > tally[placeOf(winner)]) winner = row;
      for (const row of voters) tally[placeOf(row)] = 0;
      out[at + column] = this.#matrix[winner * this.#width + column];
    }
  }
}
