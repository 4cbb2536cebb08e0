import type { ReadOptions, TableOptions } from '@ballast/engine';
import type { Lane } from '@ballast/queue';
import type { Tables } from '@ballast/store';
import type { Actor } from '../access/actor.ts';
import { notFound } from '../inputs.ts';
import type { Platform } from '../platform.ts';
import type { RunOf } from '../runs/run.ts';
import type { Once } from '../runs/start.ts';
import type { RunKindName } from './shapes.ts';

export interface RunSource {
  hash: string;
  filename: string;
  options?: TableOptions;
}

/** What sets one kind of run apart. Queueing, progress, cancelling, faults and outputs are common to all. */
export interface RunKind<Kind extends RunKindName> {
  name: Kind;
  lane: Lane;
  /** The file that its job reads. */
  source: (tables: Tables, run: RunOf<Kind>) => Promise<RunSource>;
  /** Updates other records in the transaction that ends the run, however it ends. */
  settle?: (tables: Tables, run: RunOf<Kind>) => Promise<void>;
  /** Starts the same work again. */
  restart?: (platform: Platform, actor: Actor, run: RunOf<Kind>, once: Once) => Promise<RunOf<Kind>>;
  /** How to read one of its outputs, where that cannot be told from the file. */
  outputOptions?: (run: RunOf<Kind>, output: string) => ReadOptions | undefined;
}

/** The source of every kind that works on a dataset's version. */
export async function versionSource(tables: Tables, run: { versionId: string | null }): Promise<RunSource> {
  const version = run.versionId && (await tables.DatasetVersion.first({ id: run.versionId }));
  if (!version) throw notFound('version of this dataset', 'versionId');
  return { hash: version.hash, filename: version.filename, options: version.options as TableOptions };
}
