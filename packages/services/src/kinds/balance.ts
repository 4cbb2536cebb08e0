import { type BalancePreview, type Recipe, parseRecipe, previewBalance } from '@ballast/core';
import type { InputFormat, OutputFormat } from '@ballast/engine';
import type { Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { type Version, type VersionChoice, requireVersion } from '../datasets/versions.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import { type RunKind, oneJob, versionSource } from './kind.ts';
import type { RunShapes } from './shapes.ts';

export const balanceKind: RunKind<'balance'> = {
  name: 'balance',
  lane: 'long',
  perform: oneJob<'balance'>(versionSource),
  restart: (platform, actor, { request, datasetId, versionId }, once) =>
    startRun(platform, actor, {
      kind: balanceKind,
      call: request,
      once,
      draft: async () => ({ request, datasetId, versionId }),
    }),
  outputOptions: ({ result }, output) =>
    ({ data: result?.output, holdout: result?.holdoutOutput })[output]?.readOptions,
};

export interface BalanceCall extends VersionChoice, Partial<Omit<RunShapes['balance']['request'], 'recipe'>> {
  /** What `parseRecipe` takes. */
  recipe: unknown;
}

export type DryRun = BalancePreview & { recipe: Recipe };

/** The output format that keeps an input's cells as they were. Text formats and sheets become CSV. */
const MATCHING_FORMAT: Partial<Record<InputFormat, OutputFormat>> = {
  parquet: 'parquet',
  json: 'jsonl',
  jsonl: 'jsonl',
};

function dryRun({ limits }: Platform, { profile }: Version, recipe: Recipe): DryRun {
  const before = profile.classes.map(({ label, count }) => ({ label, count }));
  return { recipe, ...previewBalance(before, recipe, { maxOutputRows: limits.outputRows }) };
}

/** What a recipe would do, from the class counts alone. */
export async function dryRunBalance(platform: Platform, actor: Actor, call: BalanceCall): Promise<DryRun> {
  return dryRun(platform, await requireVersion(platform.store.tables, actor, call), parseRecipe(call.recipe));
}

export function startBalance(
  platform: Platform,
  actor: Actor,
  call: BalanceCall,
  once?: Once,
): Promise<RunOf<'balance'>> {
  authorize(actor, 'EDITOR');
  const draft = async (tables: Tables): Promise<RunDraft<'balance'>> => {
    const version = await requireVersion(tables, actor, call);
    // Whatever the counts alone rule out is refused now, and not as a failed run.
    const { recipe } = dryRun(platform, version, parseRecipe(call.recipe));
    const request = {
      recipe,
      format: call.format ?? MATCHING_FORMAT[version.profile.format] ?? 'csv',
      provenance: call.provenance ?? true,
      // Weights are all that this method makes.
      rowWeights: call.rowWeights ?? recipe.steps.at(-1)?.method === 'class-weight',
      blankIds: call.blankIds ?? false,
      ignore: call.ignore,
    };
    return { request, datasetId: version.datasetId, versionId: version.id };
  };
  return startRun(platform, actor, { kind: balanceKind, call, once, draft });
}
