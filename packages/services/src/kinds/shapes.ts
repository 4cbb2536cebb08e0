import type { Recipe } from '@ballast/core';
import type {
  BalanceResult,
  FileInspection,
  FilePreview,
  OutputFormat,
  ReadOptions,
  TableOptions,
  WrittenFile,
} from '@ballast/engine';
import type { EvaluationShapes } from './evaluation-shapes.ts';

/**
 * What each kind of run stores as JSON. Records outlive releases, so a field is never renamed or
 * given a new meaning, and a reader must expect a new one to be absent.
 */
export interface RunShapes extends EvaluationShapes {
  import: {
    /** `name` is there when the import makes the dataset. */
    request: { uploadId: string; options: TableOptions; name?: string; derivedFromId?: string };
    result: FileInspection;
  };
  balance: {
    request: {
      recipe: Recipe;
      format: OutputFormat;
      provenance: boolean;
      rowWeights: boolean;
      blankIds: boolean;
      /** Columns that stay out of distances, besides those that the version names. */
      ignore?: string[];
    };
    result: BalanceResult;
  };
  audit: {
    request: { testUploadId?: string };
    /** The report is the version's. */
    result: Record<string, never>;
  };
  pull: {
    request: { sourceId: string };
    result: { uploadId: string; hash: string; bytes: number; filename: string };
  };
  preview: {
    request: { uploadId: string; options: ReadOptions };
    result: FilePreview;
  };
  convert: {
    /** `output` names an output of the parent run. */
    request: { output: string; format: OutputFormat; options?: ReadOptions };
    result: WrittenFile;
  };
}

export type RunKindName = keyof RunShapes;
