// What a schedule does with a version that passes. Another action needs a member in each of these two lists.
import type { Actor } from '../access/actor.ts';
import type { VersionChoice } from '../datasets/versions.ts';
import { type BalanceCall, dryRunBalance, startBalance } from '../kinds/balance.ts';
import { type CompareCall, draftComparison, startComparison } from '../kinds/compare.ts';
import type { Platform } from '../platform.ts';
import type { Run } from '../runs/run.ts';
import type { Once } from '../runs/start.ts';

/** The arguments of each action, less the version. They are stored, so fields are only ever added. */
interface ActionSettings {
  balance: Omit<BalanceCall, keyof VersionChoice>;
  compare: Omit<CompareCall, keyof VersionChoice>;
}

type ActionName = keyof ActionSettings;

export type Action<Name extends ActionName = ActionName> = {
  [Each in Name]: { kind: Each; settings: ActionSettings[Each] };
}[Name];

interface ActionKind<Settings> {
  /** Refuses what could not run on the dataset as it is now, and fills in the defaults. */
  check(platform: Platform, actor: Actor, datasetId: string, settings: Settings): Promise<Settings>;
  start(platform: Platform, actor: Actor, call: Settings & VersionChoice, once: Once): Promise<Run>;
}

const ACTIONS: { [Name in ActionName]: ActionKind<ActionSettings[Name]> } = {
  balance: {
    async check(platform, actor, datasetId, settings) {
      const { recipe } = await dryRunBalance(platform, actor, { ...settings, datasetId });
      return { ...settings, recipe };
    },
    start: startBalance,
  },
  compare: {
    check: async ({ store }, actor, datasetId, settings) =>
      (await draftComparison(store.tables, actor, { ...settings, datasetId })).request,
    start: startComparison,
  },
};

export async function checkAction<Name extends ActionName>(
  platform: Platform,
  actor: Actor,
  datasetId: string,
  { kind, settings }: Action<Name>,
): Promise<Action<Name>> {
  return { kind, settings: await ACTIONS[kind].check(platform, actor, datasetId, settings) };
}

export function startAction<Name extends ActionName>(
  platform: Platform,
  actor: Actor,
  { kind, settings }: Action<Name>,
  version: VersionChoice,
  once: Once,
): Promise<Run> {
  return ACTIONS[kind].start(platform, actor, { ...settings, ...version }, once);
}
