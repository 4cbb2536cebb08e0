import {
  type CompareOptions,
  type UnitResult,
  checkComparison,
  fitsOf,
  mostFits,
  nextUnits,
} from '@ballast/core';
import { concludeFileComparison } from '@ballast/engine';
import type { Tables } from '@ballast/store';
import { type Actor, authorize } from '../access/actor.ts';
import { refuseDerived } from '../datasets/derived.ts';
import { type VersionChoice, requireVersion } from '../datasets/versions.ts';
import type { Platform } from '../platform.ts';
import { ClaimLost } from '../runs/attempt.ts';
import { partsOf, removeParts, resultsOf, startParts } from '../runs/parts.ts';
import type { RunOf } from '../runs/run.ts';
import { type Once, type RunDraft, startRun } from '../runs/start.ts';
import { type RunKind, oneJob, versionSource } from './kind.ts';

const PLANNING_SHARE = 0.02;

/** A unit that keeps crashing, as one that runs out of memory does, fails its own candidates and no others. */
function failedUnit({ request: { unit }, failure }: RunOf<'unit'>): UnitResult[] {
  if (!failure) return [];
  const { code, message } = failure;
  const outcomes = unit.candidates.map((candidate) => ({
    candidate,
    failure: { code, message },
    warnings: [],
  }));
  return [{ unit, outcomes, fits: 0 }];
}

/** Each turn works out from the stored parts what is missing, so none that has succeeded is done again. */
export const compareKind: RunKind<'compare'> = {
  name: 'compare',
  lane: 'long',
  isFlow: true,
  async perform(attempt, run) {
    const { tables } = attempt.platform.store;
    const [planned] = resultsOf(await partsOf(tables, run.id, 'plan'));
    if (!planned) {
      return startParts(attempt, run, 'plan', new Map([['plan', { ...run.request, share: PLANNING_SHARE }]]));
    }
    const parts = await partsOf(tables, run.id, 'unit');
    const results = [...resultsOf(parts.filter(({ failure }) => !failure)), ...parts.flatMap(failedUnit)];
    const units = nextUnits(planned.plan, results);
    if (units.length === 0) return { result: concludeFileComparison(planned, results), outputs: [] };
    const shareOfFit = (1 - PLANNING_SHARE) / mostFits(planned.plan);
    const requests = units.map((unit) => [unit.id, { unit, share: fitsOf([unit]) * shareOfFit }] as const);
    return startParts(attempt, run, 'unit', new Map(requests));
  },
  settle: removeParts,
  restart: (platform, actor, { request, datasetId, versionId }, once) =>
    startComparison(platform, actor, { ...request, datasetId: datasetId!, versionId: versionId! }, once),
};

export const planKind: RunKind<'plan'> = {
  name: 'plan',
  lane: 'part',
  perform: oneJob<'plan'>(versionSource),
};

export const unitKind: RunKind<'unit'> = {
  name: 'unit',
  lane: 'part',
  async perform(attempt, run) {
    const { tables } = attempt.platform.store;
    const comparisonId = run.parentId!;
    const [planning] = await partsOf(tables, comparisonId, 'plan');
    if (!planning?.result) throw new ClaimLost();
    const { options } = planning.request;
    const request = { comparisonId, options, plan: planning.result.plan, unit: run.request.unit };
    return attempt.compute('unit', request, await versionSource(tables, run));
  },
};

export interface CompareCall extends VersionChoice {
  options: CompareOptions;
}

/** Refuses what the options and the class counts alone rule out, and fills in the defaults. */
export async function draftComparison(
  tables: Tables,
  actor: Actor,
  call: CompareCall,
): Promise<RunDraft<'compare'>> {
  const { id, datasetId, profile } = await requireVersion(tables, actor, call);
  await refuseDerived(tables, datasetId, 'Its test rows would be resampled ones: compare on its source.');
  return { request: { options: checkComparison(profile.classes, call.options) }, datasetId, versionId: id };
}

export function startComparison(
  platform: Platform,
  actor: Actor,
  call: CompareCall,
  once?: Once,
): Promise<RunOf<'compare'>> {
  authorize(actor, 'EDITOR');
  const draft = (tables: Tables) => draftComparison(tables, actor, call);
  return startRun(platform, actor, { kind: compareKind, call, once, draft });
}
