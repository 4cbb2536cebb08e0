import type { RunOf } from '../runs/run.ts';
import { auditKind } from './audit.ts';
import { balanceKind } from './balance.ts';
import { compareKind, planKind, unitKind } from './compare.ts';
import { convertKind } from './convert.ts';
import { foldsKind } from './folds.ts';
import { importKind } from './import.ts';
import type { RunKind } from './kind.ts';
import { previewKind } from './preview.ts';
import { pullKind } from './pull.ts';
import { scoreKind } from './score.ts';
import type { RunKindName } from './shapes.ts';

const KINDS: { [Kind in RunKindName]: RunKind<Kind> } = {
  import: importKind,
  audit: auditKind,
  pull: pullKind,
  balance: balanceKind,
  compare: compareKind,
  plan: planKind,
  unit: unitKind,
  score: scoreKind,
  folds: foldsKind,
  preview: previewKind,
  convert: convertKind,
};

/** The kinds that users see as runs. */
export const VISIBLE_KINDS: RunKindName[] = Object.values(KINDS)
  .filter(({ lane }) => lane === 'long')
  .map(({ name }) => name);

export function kindOf(run: RunOf<RunKindName>): RunKind<RunKindName> {
  return KINDS[run.kind] as RunKind<RunKindName>;
}
