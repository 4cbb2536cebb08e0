import type { NewRows } from '../plan/new-rows.ts';
import type { ClassRows, PlanBuilder } from '../plan/plan-builder.ts';
import { counted, quote } from '../problems.ts';
import { type Random, randomStream } from '../random/random.ts';
import type { Space } from '../space/space.ts';
import type { FeatureColumn } from '../table/column.ts';
import { type Execution, portion } from '../threads/blocks.ts';

export type { ClassRows };

/** All that a method sees of the table, and its only way to change it. Rows are named by id. */
export class StepContext {
  readonly execution: Execution;
  readonly #builder: PlanBuilder;
  readonly #seed: number;
  readonly #number: number;

  constructor(builder: PlanBuilder, seed: number, stepNumber: number, execution: Execution) {
    this.#builder = builder;
    this.#seed = seed;
    this.#number = stepNumber;
    this.execution = execution;
  }

  /** The same step, reporting only the shares `from` to `to` of its progress. */
  part(from: number, to: number): StepContext {
    return new StepContext(this.#builder, this.#seed, this.#number, portion(this.execution, from, to));
  }

  get features(): readonly FeatureColumn[] {
    return this.#builder.table.features;
  }

  get classes(): readonly ClassRows[] {
    return this.#builder.classes;
  }

  /** Among equals, the one whose label sorts first. */
  get smallestClass(): ClassRows {
    return this.classes.reduce((best, other) => (other.rows.length < best.rows.length ? other : best));
  }

  /** The class that others are measured against: the smallest and, among equals, the first in the table, as in imbalanced-learn. */
  get rareClass(): ClassRows {
    const size = this.smallestClass.rows.length;
    const smallest = this.classes.filter(({ rows }) => rows.length === size);
    return smallest.reduce((best, other) => (other.rows[0] < best.rows[0] ? other : best));
  }

  get largestClass(): ClassRows {
    return this.classes.reduce((best, other) => (other.rows.length > best.rows.length ? other : best));
  }

  get allRows(): Int32Array {
    return this.#builder.allRows;
  }

  get classCodes(): Int32Array {
    return this.#builder.classCodes;
  }

  /** A space that holds the given ascending rows, and perhaps no others. */
  space(rows: Int32Array = this.allRows): Promise<Space> {
    return this.#builder.spaceWith(rows, this.execution);
  }

  /** Starts the stream that belongs to this step, class and purpose. */
  random(members: ClassRows, purpose = ''): Random {
    return randomStream(this.#seed, this.#number, members.label, purpose);
  }

  add(members: ClassRows, rows: NewRows): Promise<void> {
    const copiesCategories = rows.form === 'computed' || (rows.form === 'between' && !rows.votes);
    if (copiesCategories && this.features.every(({ role }) => role !== 'number')) {
      this.warn(
        'NEW_ROWS_ARE_COPIES',
        'The table has no number column, so each new row is a copy of one parent. To over-sample by a vote on categories, use smote-n.',
      );
    }
    return this.#builder.add(
      this.#number,
      members.code,
      rows,
      this.random(members, `donors from row ${rows.sources[0]}`),
      this.execution,
    );
  }

  remove(rows: Int32Array): void {
    this.#builder.remove(this.#number, rows);
  }

  warn(code: string, message: string): void {
    this.#builder.warn(code, message);
  }

  /** The neighbour count to use among the rows of a class, or of the whole table, with a warning if it has to be lowered. */
  neighborCount(asked: number, among: ClassRows | undefined, countsSelf = false): number {
    const rowCount = (among?.rows ?? this.allRows).length;
    const possible = countsSelf ? rowCount : rowCount - 1;
    if (asked <= possible) return asked;
    const whose = among ? `Class ${quote(among.label)}` : 'The table';
    this.warn(
      'FEWER_NEIGHBORS',
      `${whose} has only ${counted(rowCount, 'row')}, so ${counted(possible, 'neighbour was', 'neighbours were')} used, not ${asked}.`,
    );
    return possible;
  }
}
