import { InputError } from '@ballast/core';
import type { Tables } from '@ballast/store';

/** For what makes no sense on resampled rows, such as comparing methods. */
export async function refuseDerived({ Dataset }: Tables, id: string, remedy: string): Promise<void> {
  if (!(await Dataset.select('id').first({ id, isDerived: true }))) return;
  throw new InputError(
    'DERIVED_DATASET',
    `This dataset is a balanced output of another. ${remedy}`,
    'datasetId',
  );
}

/** A dataset's own balanced output, sent back as its next version, would pass for drift and be balanced again. */
export async function refuseOwnOutput(
  tables: Tables,
  teamId: string,
  datasetId: string,
  hash: string,
): Promise<void> {
  const output = await tables.RunOutput.where({ teamId, hash, name: 'data' })
    .where(({ run }) => run.some((made) => made.datasetId.eq(datasetId)))
    .first();
  // A recipe that changes nothing gives back its input.
  if (!output || (await tables.DatasetVersion.select('id').first({ datasetId, hash }))) return;
  throw new InputError(
    'DERIVED_DATASET',
    'This file is a balanced output of the dataset, so it cannot be a version of it. Use datasetDerive.',
    'uploadId',
  );
}
