import type { CompareOptions, ExportOptions, ScoreResult, Unit, UnitResult } from '@ballast/core';
import type {
  CompareResult,
  FileComparisonPlan,
  FoldsResult,
  OutputFormat,
  ScoreRequest,
  WrittenFile,
  WrittenFold,
} from '@ballast/engine';

/** A fold's two tables, each named as an output of its run. */
export type StoredFold = Omit<WrittenFold, 'train' | 'test'> &
  Record<'train' | 'test', WrittenFile & { output: string }>;

/** A part's `share` is how much of its comparison's work it is. */
export interface EvaluationShapes {
  compare: { request: { options: CompareOptions }; result: CompareResult };
  plan: { request: { options: CompareOptions; share: number }; result: FileComparisonPlan };
  unit: { request: { unit: Unit; share: number }; result: UnitResult };
  score: { request: Omit<ScoreRequest, 'input'> & { uploadId: string }; result: ScoreResult };
  folds: {
    request: { options: ExportOptions; format: OutputFormat };
    result: Omit<FoldsResult, 'folds'> & { folds: StoredFold[] };
  };
}
