import {
  type BalancePreview as Forecast,
  type BalanceSummary,
  InputError,
  type Plan,
  type Recipe,
  type Warning,
  parseRecipe,
  planBalance,
  planOfRows,
  portion,
  previewBalance,
  quoteList,
  withKeysIgnored,
} from '@ballast/core';
import { optionName, writeRows } from '@ballast/formats';
import { type ColumnSummary, summarizeColumns } from './inspect.ts';
import { type FileSource, type Job, type RunOptions, runJob } from './job.ts';
import type { TableOptions } from './options.ts';
import { findKeyColumn } from './reading/find-column.ts';
import { refuseAbsentClass } from './reading/labels.ts';
import { type LoadedTable, loadTable } from './reading/load-table.ts';
import { type FileTarget, Outputs } from './writing/outputs.ts';
import { idColumns, planOrder } from './writing/plan-order.ts';
import { sourceToWrite } from './writing/relabel.ts';
import { provenanceRows, weightRows } from './writing/side-tables.ts';
import { type WrittenFile, writeOutput } from './writing/write-output.ts';

export interface BalanceRequest {
  input: FileSource;
  table: TableOptions;
  /** What `parseRecipe` takes or returns. */
  recipe: unknown;
  out: FileTarget;
  provenance?: FileTarget;
  /** Needed exactly when the recipe has a holdout. */
  holdoutOut?: FileTarget;
  weightsOut?: FileTarget;
  /** Leave the ID cells of new rows blank, where they would repeat their parents'. */
  blankIds?: boolean;
}

export interface BalanceResult extends BalanceSummary {
  columns: ColumnSummary[];
  output: WrittenFile;
  holdoutOutput?: WrittenFile;
}

export interface BalancePreview extends Forecast {
  columns: ColumnSummary[];
}

/** Loads the table with the column that the holdout splits by, and gives the recipe that column's exact name. */
async function loadForRecipe(
  request: Pick<BalanceRequest, 'input' | 'table'>,
  recipe: Recipe,
  job: Job,
): Promise<LoadedTable> {
  const loaded = await loadTable(request.input, request.table, job, (source) => {
    const { holdout } = recipe;
    const key = holdout?.time === undefined ? 'group' : 'time';
    if (holdout?.[key] === undefined) return { wanted: [] };
    const index = findKeyColumn(source, holdout[key], request.table.label, `holdout.${key}`);
    holdout[key] = source.names[index];
    return { wanted: [index], ordered: key === 'time' ? index : undefined };
  });
  refuseAbsentClass(loaded.warnings);
  return { ...loaded, table: withKeysIgnored(loaded.table, [recipe.holdout?.group, recipe.holdout?.time]) };
}

function checkHoldout({ holdout }: Recipe, { holdoutOut }: BalanceRequest): void {
  if (Boolean(holdout) === Boolean(holdoutOut)) return;
  const message = holdout
    ? `The held-out rows need a file. Name one with ${optionName('holdoutOut')}.`
    : `A file for held-out rows is named, but no share of rows to hold out. Set ${optionName('holdout')}, such as to 0.2.`;
  throw new InputError('BAD_HOLDOUT', message, 'holdout');
}

/** A centroid takes the place of its donor, so a new row need not repeat an ID. */
function repeatsADonor({ inputRowCount, kept, added }: Plan): boolean {
  const isWritten = new Uint8Array(inputRowCount);
  for (const rows of [kept, ...added.map(({ donors }) => donors)]) {
    for (let place = 0; place < rows.length; place++) if (isWritten[rows[place]]++ > 0) return true;
  }
  return false;
}

function unwrittenWeights({ steps }: Recipe, { weightsOut }: BalanceRequest): Warning[] {
  if (weightsOut || steps.at(-1)!.method !== 'class-weight') return [];
  const message =
    "class-weight changes no row, and no file of row weights was asked for. Ask for one (--weights-out FILE), or train with the result's class weights.";
  return [{ code: 'WEIGHTS_NOT_WRITTEN', message }];
}

function repeatedIds(loaded: LoadedTable, plan: Plan, blankIds: boolean | undefined): Warning[] {
  const names = idColumns(loaded).map((column) => loaded.source.names[column]);
  if (blankIds || names.length === 0 || !repeatsADonor(plan)) return [];
  const message = `New rows repeat their parents' IDs in ${quoteList(names)}. To leave those cells blank, set ${optionName('blankIds')}.`;
  return [{ code: 'IDS_REPEAT', message }];
}

/** Reads a file, applies a recipe and writes the result. No output appears unless all are complete. */
export function balanceFile(request: BalanceRequest, run: RunOptions = {}): Promise<BalanceResult> {
  return runJob(run, async (job) => {
    const { execution, limits } = job;
    const recipe = parseRecipe(request.recipe);
    checkHoldout(recipe, request);
    const outputs = new Outputs(request.input, job);
    const out = outputs.add(request.out, 'out');
    const holdoutOut = request.holdoutOut && outputs.add(request.holdoutOut, 'holdoutOut');
    const provenance = request.provenance && outputs.add(request.provenance, 'provenance', 'csv');
    const weightsOut = request.weightsOut && outputs.add(request.weightsOut, 'weightsOut', 'csv');

    const loaded = await loadForRecipe(request, recipe, { ...job, execution: portion(execution, 0, 0.3) });
    const { table } = loaded;
    const planning = { ...portion(execution, 0.3, 0.6), maxOutputRows: limits.outputRows };
    const { plan, holdoutRows, summary } = await planBalance(table, recipe, planning);

    const source = await sourceToWrite(loaded, { ...job, execution: portion(execution, 0.6, 0.65) });
    const output = await writeOutput(
      source,
      planOrder(loaded, plan, request.blankIds),
      out,
      portion(execution, 0.65, 0.94),
    );
    const holdoutOrder = holdoutRows && planOrder(loaded, planOfRows(table.rowCount, holdoutRows));
    const holdoutOutput =
      holdoutOrder &&
      holdoutOut &&
      (await writeOutput(source, holdoutOrder, holdoutOut, portion(execution, 0.94, 0.97)));
    if (provenance) await writeRows(provenanceRows(plan), provenance, portion(execution, 0.97, 0.99));
    if (weightsOut)
      await writeRows(weightRows(plan, table.labels, summary), weightsOut, portion(execution, 0.99, 1));
    execution.onProgress?.(1);
    outputs.commit();
    return {
      ...summary,
      warnings: [
        ...loaded.warnings,
        ...summary.warnings,
        ...repeatedIds(loaded, plan, request.blankIds),
        ...unwrittenWeights(recipe, request),
      ],
      columns: summarizeColumns(loaded),
      output,
      ...(holdoutOutput && { holdoutOutput }),
    };
  });
}

/** A dry run: reads the file and gives the counts that the recipe will reach, or null where only running it can tell. */
export function previewBalanceFile(
  request: Pick<BalanceRequest, 'input' | 'table' | 'recipe'>,
  run: RunOptions = {},
): Promise<BalancePreview> {
  return runJob(run, async (job) => {
    const recipe = parseRecipe(request.recipe);
    const loaded = await loadForRecipe(request, recipe, job);
    const forecast = previewBalance(loaded.table, recipe, { maxOutputRows: job.limits.outputRows });
    return {
      ...forecast,
      warnings: [...loaded.warnings, ...forecast.warnings],
      columns: summarizeColumns(loaded),
    };
  });
}
