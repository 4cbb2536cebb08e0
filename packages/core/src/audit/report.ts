// What an audit finds. A report is plain JSON of bounded size, and is stored: within a format version,
// fields are only ever added. Rows count from 0, without the header.
import type { Warning } from '../problems.ts';
import type { ColumnRole } from '../table/column.ts';
import type { Finding } from './finding.ts';

export const AUDIT_FORMAT_VERSION = 1;

/** From best to worst. `degenerate` is a table with fewer than two classes. */
export const GRADES = ['balanced', 'imbalanced', 'severe', 'extreme', 'degenerate'] as const;
export type Grade = (typeof GRADES)[number];

export interface AuditedClass {
  label: string;
  count: number;
  /** Of the labelled rows. */
  share: number;
  /** The weight that would balance the classes. */
  weight: number;
}

export interface Balance {
  /** Largest first. */
  classes: AuditedClass[];
  /** The largest class over the smallest. Like the next two, null without a labelled row. */
  imbalanceRatio: number | null;
  /** From 0 for one class to 1 for equal classes. */
  entropy: number | null;
  /** The accuracy of always answering with the largest class. */
  majorityAccuracy: number | null;
  grade: Grade;
}

/** A share and its 95% interval, which has no width when every row was measured. */
export interface Estimate {
  share: number;
  low: number;
  high: number;
}

/** A class's rows, by how many of their five nearest rows share their class. */
export interface ClassDifficulty {
  label: string;
  sampledRows: number;
  /** Four or five. */
  safe: Estimate;
  /** Two or three. */
  borderline: Estimate;
  /** One. */
  rare: Estimate;
  /** None. */
  outlier: Estimate;
  /** The rows whose nearest row is of another class. */
  neighborError: Estimate;
}

export interface Difficulty {
  /** In the order of the report's classes. */
  classes: ClassDifficulty[];
  /** The mean of the classes' nearest-neighbour errors. */
  neighborError: number;
}

/** Counts of all labelled rows, for the largest class and the seven smallest. */
export interface Histogram {
  /** For numbers and dates: bin `i` runs from `edges[i]` up to `edges[i + 1]`. The outer bins also take the tails. */
  edges: number[] | null;
  /** For categories and booleans: the value of each bin. */
  levels: string[] | null;
  /** `other` counts the rows whose category has no bin. */
  classes: { label: string; counts: number[]; other: number; missing: number }[];
}

export interface AuditedColumn {
  name: string;
  role: ColumnRole;
  missing: number;
  /** How much `overlapLabel` and the largest class overlap here: 1 is alike, 0 is apart. */
  overlap: number | null;
  /** The charted class that this column sets furthest apart. */
  overlapLabel: string | null;
  histogram: Histogram | null;
}

export interface Slice {
  /** Null for the rows whose cell is missing. */
  value: string | null;
  rows: number;
  /** The rows of the class. */
  count: number;
  rate: number;
  standing: 'usual' | 'absent' | 'low' | 'high';
}

/** One class's rate in each slice of one column. */
export interface Slicing {
  column: string;
  label: string;
  rate: number;
  sliceCount: number;
  /** At most 50: those that stand out, then the largest. */
  slices: Slice[];
}

export interface TestOverlap {
  testRows: number;
  /** The test rows whose features equal those of an audited row. */
  sharedRows: number;
  comparedColumns: number;
}

export interface ClassDrift {
  label: string;
  baselineCount: number;
  count: number;
  baselineShare: number;
  share: number;
  /** The share now over the share in the baseline, and its interval. Null is without bound, as for a new class. */
  rateRatio: number | null;
  low: number;
  high: number | null;
  status: 'steady' | 'shifted' | 'lost' | 'gained';
}

export interface SchemaChange {
  column: string;
  change: 'added' | 'removed' | 'retyped';
  /** What the column held and holds: numbers, text or dates. */
  before: string | null;
  after: string | null;
}

export interface FeatureDrift {
  column: string;
  label: string;
  /** The largest difference between the two files in the share of the class's rows in any range or set of values. */
  distance: number;
}

export interface Drift {
  baselineRows: number;
  classes: ClassDrift[];
  /** At most 100. */
  schemaChanges: SchemaChange[];
  /** At most 100, largest first. Only shifts that chance does not explain. */
  features: FeatureDrift[];
}

export interface AuditReport extends Balance {
  formatVersion: typeof AUDIT_FORMAT_VERSION;
  seed: number;
  rows: number;
  unlabelledRows: number;
  /** Without the label. */
  columnCount: number;
  /** At most 100, in the table's order. Of a wider table, those with the least overlap. */
  columns: AuditedColumn[];
  /** Null with fewer than two classes, or where distances cannot be measured. */
  difficulty: Difficulty | null;
  slicings: Slicing[];
  testOverlap: TestOverlap | null;
  drift: Drift | null;
  /** Gravest first. */
  findings: Finding[];
  warnings: Warning[];
}
