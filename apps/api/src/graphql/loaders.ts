import {
  type Actor,
  type Platform,
  acceptancesOf,
  auditsOfVersions,
  datasetsById,
  firingsById,
  latestVersions,
  outputsOfRuns,
  runsById,
  runsOfFirings,
  schedulesById,
  sourcesById,
  tagsOfDatasets,
  usersById,
  versionsById,
} from '@ballast/services';
import DataLoader from 'dataloader';

type Read<Item> = (platform: Platform, actor: Actor, keys: string[]) => Promise<Item[]>;

function loadersOf(platform: Platform, actor: Actor) {
  /** Loads, for each key, the records that have it. Nothing is cached, since a subscription outlives its reads. */
  function all<Item>(read: Read<Item>, field: keyof Item): (key: string) => Promise<Item[]> {
    const loader = new DataLoader<string, Item[]>(
      async (keys) => {
        const items = await read(platform, actor, [...new Set(keys)]);
        const groups = Map.groupBy(items, (item) => item[field] as string);
        return keys.map((key) => groups.get(key) ?? []);
      },
      { cache: false },
    );
    return (key) => loader.load(key);
  }

  function one<Item>(read: Read<Item>, field: keyof Item): (key: string | null) => Promise<Item | null> {
    const load = all(read, field);
    return async (key) => (key === null ? null : ((await load(key)).at(0) ?? null));
  }

  return {
    user: one((_platform, _actor, ids) => usersById(platform, ids), 'id'),
    dataset: one(datasetsById, 'id'),
    tags: all(tagsOfDatasets, 'datasetId'),
    acceptances: all(acceptancesOf, 'datasetId'),
    version: one(versionsById, 'id'),
    latestVersion: one(latestVersions, 'datasetId'),
    audit: one(auditsOfVersions, 'versionId'),
    run: one(runsById, 'id'),
    outputs: all(outputsOfRuns, 'runId'),
    source: one(sourcesById, 'id'),
    schedule: one(schedulesById, 'id'),
    firing: one(firingsById, 'id'),
    firingRuns: all(runsOfFirings, 'firingId'),
  };
}

export type Loaders = ReturnType<typeof loadersOf>;

export function createLoaders(platform: Platform, actor: Actor): Loaders {
  return loadersOf(platform, actor);
}
