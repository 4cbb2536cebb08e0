import { type Column, type FeatureColumn, isFeature } from './column.ts';
import type { Labels } from './labels.ts';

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

  get rowCount(): number {
    return this.labels.codes.length;
  }
}
