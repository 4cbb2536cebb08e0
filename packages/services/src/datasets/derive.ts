import { InputError } from '@ballast/core';
import { type Actor, authorize } from '../access/actor.ts';
import { formatNamed } from '../kinds/convert.ts';
import { registerDataset } from '../kinds/import.ts';
import type { Platform } from '../platform.ts';
import { requireRun } from '../runs/queries.ts';
import type { RunOf } from '../runs/run.ts';
import { requireVersion } from './versions.ts';

/** Makes a dataset of a balanced output. Its columns keep the roles that they had in the source. */
export async function deriveDataset(
  platform: Platform,
  actor: Actor,
  { runId, name }: { runId: string; name: string },
): Promise<RunOf<'import'>> {
  authorize(actor, 'EDITOR');
  const { tables } = platform.store;
  const run = await requireRun(platform, actor, runId);
  const output = await tables.RunOutput.first({ runId, name: 'data' });
  if (run.kind !== 'balance' || !run.result || !output) {
    throw new InputError(
      'NO_OUTPUT',
      'The run has no balanced table. Name a balance run that still has one.',
      'runId',
    );
  }
  const source = await requireVersion(tables, actor, {
    datasetId: run.datasetId!,
    versionId: run.versionId!,
  });
  // The output already has the mapped labels, and mapping them again could change them.
  const { label, keepLabelCase, ignore, numeric, dateOrder } = source.options;
  // New rows repeat IDs and values, so the roles would not be inferred the same again.
  const named = (wanted: string): string[] =>
    source.profile.columns.filter(({ role }) => role === wanted).map((column) => column.name);
  const roles = { id: named('id'), categorical: named('category'), ignore, numeric };
  const options = {
    label,
    keepLabelCase,
    dateOrder,
    ...roles,
    ...run.result.output.readOptions,
  };
  const { teamId, hash, bytes, format } = output;
  const upload = await tables.Upload.create({
    teamId,
    hash,
    bytes,
    filename: `balanced${formatNamed(format).extension}`,
  });
  return registerDataset(platform, actor, { name, uploadId: upload.id, options, derivedFromId: run.id });
}
