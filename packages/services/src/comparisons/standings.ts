import { type Candidate, reportCandidates } from '@ballast/core';
import type { Platform } from '../platform.ts';
import { partsOf } from '../runs/parts.ts';
import { type RunOf, findRun, isActive } from '../runs/run.ts';

/** A comparison's candidates, best first, on the folds that they have met so far. */
export async function standingsOf(
  { store: { tables } }: Platform,
  run: RunOf<'compare'>,
): Promise<Candidate[]> {
  if (!isActive(run)) return run.result?.candidates ?? [];
  const results = (await partsOf(tables, run.id, 'unit')).flatMap(({ result }) => result ?? []);
  const [planning] = await partsOf(tables, run.id, 'plan');
  if (planning?.result) return results.length === 0 ? [] : reportCandidates(planning.result.plan, results);
  // It may have ended since it was read, which removes its parts.
  const now = (await findRun(tables, run.id)) as RunOf<'compare'> | null;
  return now?.result?.candidates ?? [];
}
