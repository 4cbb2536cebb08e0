import { exportOptionsSchema } from '@ballast/core';
import { type FoldsResult, type OutputFormat, exportFolds } from '@ballast/engine';
import { type TableFlags, inputOf, picked, tableOptionsOf, withRunOptions } from '../files/invocation.ts';
import { type RecipeFlags, recipeOf } from '../files/recipe-flags.ts';
import { alignedLines, grouped, report, shown } from '../files/report.ts';

export interface FoldsFlags extends TableFlags, Pick<RecipeFlags, 'method' | 'recipe' | 'ratio' | 'param'> {
  outDir: string;
  format?: OutputFormat;
}

function foldLines({ description, folds, seed }: FoldsResult): string[] {
  const rows = folds.map(({ name, train, test }) => [
    shown(name),
    shown(train.path),
    shown(test.path),
    grouped(train.rows),
    grouped(test.rows),
  ]);
  return [
    `${description} Seed ${seed}.`,
    '',
    ...alignedLines([['fold', 'train', 'test', 'training rows', 'test rows'], ...rows], 3),
  ];
}

export async function folds(file: string, flags: FoldsFlags): Promise<void> {
  const { recipe, method = recipe === undefined ? 'none' : undefined, ratio, param, outDir, format } = flags;
  const options = {
    ...picked(flags, exportOptionsSchema),
    recipe: recipeOf({ method, recipe, ratio, param }),
  };
  const request = { input: inputOf(file), table: tableOptionsOf(flags), options, outDir, format };
  const result = await withRunOptions(flags, (run) => exportFolds(request, run));
  report(result, flags.json, () => foldLines(result));
}
