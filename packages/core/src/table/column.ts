/** Roles that take part in distances and models. */
export const FEATURE_ROLES = ['number', 'category', 'boolean'] as const;
/** Roles that are only carried along. */
export const PASSIVE_ROLES = ['id', 'date', 'text', 'ignored'] as const;

export type ColumnRole = (typeof FEATURE_ROLES)[number] | (typeof PASSIVE_ROLES)[number];

/**
 * Row `r` is `values[offset + r * stride]`, so a column can be a view on a matrix. NaN is a missing cell.
 * A category is an index into its column's `levels`, a boolean is 0 or 1, and a date is milliseconds since 1970.
 */
export interface Cells {
  readonly values: Float64Array;
  readonly offset: number;
  readonly stride: number;
}

export interface Column {
  readonly name: string;
  readonly role: ColumnRole;
  /** Always there for a feature. A passive column has cells only when something needs them, such as a split by group. */
  readonly cells?: Cells;
  /** The text of each code, where the cells are codes. */
  readonly levels?: readonly string[];
  /** The source stores 32-bit floats, so new values must be ones too. */
  readonly singlePrecision?: boolean;
}

export interface FeatureColumn extends Column {
  readonly role: (typeof FEATURE_ROLES)[number];
  readonly cells: Cells;
}

export function isFeature(column: Column): column is FeatureColumn {
  return column.role === 'number' || column.role === 'category' || column.role === 'boolean';
}

export function cellAt({ values, offset, stride }: Cells, row: number): number {
  return values[offset + row * stride];
}
