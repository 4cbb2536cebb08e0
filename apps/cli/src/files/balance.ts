import { extname } from 'node:path';
import { counted, parseRecipe, quoteList } from '@ballast/core';
import {
  type BalancePreview,
  type ColumnSummary,
  InputError,
  balanceFile,
  previewBalanceFile,
} from '@ballast/engine';
import { type TableFlags, inputOf, tableOptionsOf, withRunOptions } from './invocation.ts';
import { type RecipeFlags, recipeOf } from './recipe-flags.ts';
import { alignedLines, grouped, report, shown } from './report.ts';

export interface BalanceFlags extends TableFlags, RecipeFlags {
  out?: string;
  holdoutOut?: string;
  provenance?: string;
  weightsOut?: string;
  blankIds?: boolean;
  dryRun?: boolean;
}

const ROLE_NAMES = { id: 'IDs', date: 'dates', text: 'free text', ignored: 'ignored' };

export function roleLines(columns: readonly ColumnSummary[], use = 'distances'): string[] {
  return Object.entries(ROLE_NAMES).flatMap(([role, title]) => {
    const names = columns.filter((column) => column.role === role).map(({ name }) => name);
    return names.length === 0 ? [] : [`Kept out of ${use} (${title}): ${quoteList(names)}`];
  });
}

function summaryLines({ before, after, classWeights, holdout, columns }: BalancePreview): string[] {
  const rows = before.map(({ label, count }, place) => [
    shown(label),
    grouped(count),
    ...(holdout ? [grouped(holdout.classes[place].count)] : []),
    after[place].count === null ? '?' : grouped(after[place].count),
    classWeights.find((each) => each.label === label)?.weight.toFixed(3) ?? '',
  ]);
  const heading = ['class', 'before', ...(holdout ? ['held out'] : []), 'after', 'weight'];
  return [
    ...alignedLines([heading, ...rows]),
    '',
    ...roleLines(columns),
    ...(holdout ? [holdout.description] : []),
  ];
}

/** Weights are all that `class-weight` makes, so they get a file beside the output. */
function defaultWeightsPath(out: string, recipe: unknown): string | undefined {
  if (parseRecipe(recipe).steps.at(-1)?.method !== 'class-weight') return undefined;
  const unpacked = out.replace(/\.gz$/i, '');
  return `${unpacked.slice(0, unpacked.length - extname(unpacked).length)}.weights.csv`;
}

export async function balance(file: string, flags: BalanceFlags): Promise<void> {
  const { out, holdoutOut, provenance, blankIds, json } = flags;
  const request = { input: inputOf(file), table: tableOptionsOf(flags), recipe: recipeOf(flags) };
  if (flags.dryRun) {
    const preview = await withRunOptions(flags, (run) => previewBalanceFile(request, run));
    const unknown = preview.after.some(({ count }) => count === null)
      ? ' A count shown as ? depends on the rows themselves.'
      : '';
    return report(preview, json, () => [...summaryLines(preview), `Dry run: nothing was written.${unknown}`]);
  }
  if (out === undefined)
    throw new InputError(
      'BAD_OUTPUT_PATH',
      'Name the output with --out FILE, or see the counts with --dry-run.',
    );
  const weightsOut = flags.weightsOut ?? defaultWeightsPath(out, request.recipe);
  const result = await withRunOptions(flags, (run) =>
    balanceFile({ ...request, out, holdoutOut, provenance, weightsOut, blankIds }, run),
  );
  const weightsOutput = weightsOut ? { path: weightsOut, rows: result.output.rows } : undefined;
  report({ ...result, weightsOutput }, json, () => [
    ...summaryLines(result),
    `Wrote ${counted(result.output.rows, 'row')} to ${shown(out)} (seed ${result.seed}).`,
    ...(result.holdoutOutput
      ? [`Wrote ${counted(result.holdoutOutput.rows, 'held-out row')} to ${shown(holdoutOut!)}.`]
      : []),
    ...(weightsOutput ? [`Wrote each row's weight to ${shown(weightsOutput.path)}.`] : []),
  ]);
}
