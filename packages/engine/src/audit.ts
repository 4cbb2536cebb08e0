import type { AuditReport, PolicyInput, PolicyVerdict } from '@ballast/core';
import type { FileSource } from './job.ts';
import type { TableOptions } from './options.ts';

export interface AuditRequest {
  input: FileSource;
  table: TableOptions;
  /** An earlier version to measure drift against. It is read with `baselineTable`, or else with `table`. */
  baseline?: FileSource;
  baselineTable?: TableOptions;
  /** A test set, to look for rows that the input shares with it. */
  test?: FileSource;
  /** Columns in whose slices the rare classes' rates are checked. */
  slices?: readonly string[];
  policy?: PolicyInput;
  seed?: number;
}

/** What `auditFile(request: AuditRequest, run?: RunOptions)` resolves to. */
export type AuditResult = AuditReport & PolicyVerdict;
